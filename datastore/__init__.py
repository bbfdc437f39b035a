"""Everything that touches disk or network: sources, game logs, season tables and fitted models."""

from datastore.files.kernel_cache import use_kernel_cache

use_kernel_cache()

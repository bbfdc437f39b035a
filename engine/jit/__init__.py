"""All of numba's machinery: decorators, structured records and SIMD vectors."""

from engine.jit.cache_location import share_between_installs

share_between_installs()

"""All of numba's machinery: decorators, intrinsics, SIMD vectors and the cache's location."""

from engine.jit.cache_location import share_between_installs

share_between_installs()

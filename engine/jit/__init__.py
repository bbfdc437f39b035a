"""All of numba's machinery: decorators, intrinsics, SIMD vectors and the cache."""

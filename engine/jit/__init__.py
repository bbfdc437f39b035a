"""All of numba's machinery: decorators, structured records and SIMD vectors."""

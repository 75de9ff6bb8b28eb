#include "turn.h"

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

__global__ void root(float *values) { values[threadIdx.x] = sqrtf(values[threadIdx.x]); }

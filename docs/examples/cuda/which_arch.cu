#include <archquery/archquery.h>
#include <cstdio>

__device__ int built_for;

__global__ void note_architecture()
{
#ifdef __CUDA_ARCH__
    built_for = __CUDA_ARCH__ / 10;
#endif
}

int main()
{
    int number = 0;
    note_architecture<<<1, 1>>>();
    if (cudaMemcpyFromSymbol(&number, built_for, sizeof number) != cudaSuccess)
        return 1;
    std::printf("built for sm_%d, running on %s\n", number, aq_arch_name(aq_arch_of_cuda(0)));
}

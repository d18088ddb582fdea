#include "gpu_test.hpp"

// This stands for your own code, with a bug on one architecture.
static double sum_on_gpu(double a, double b)
{
    return ask_gpu("sm_80").truth == AQ_YES ? a : a + b;
}

TEST(Sum, Doubles)
{
    GPU_REQUIRES("fp64");
    gpu_xfail("sm_80", "the second term is lost", [] { EXPECT_EQ(sum_on_gpu(1, 2), 3); });
}

// Launches one kernel of floats, and with -DDOUBLES one of doubles too.
#include <cstdio>
#include <sycl/sycl.hpp>

template <typename Number> void launch(sycl::queue &queue)
{
    Number *x = sycl::malloc_device<Number>(1, queue);
    queue.single_task([=] { *x *= 3; });
}

int main()
try {
    sycl::queue queue{sycl::gpu_selector_v};
    launch<float>(queue);
#ifdef DOUBLES
    launch<double>(queue);
#endif
    std::puts("launched");
    std::fflush(stdout);
    std::_Exit(0); // the simulated GPU never finishes
} catch (const sycl::exception &error) {
    std::printf("refused: %s\n", error.what());
    std::fflush(stdout);
    std::_Exit(0);
}

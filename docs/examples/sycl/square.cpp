#include <archquery/sycl.hpp>
#include <cstdio>

int main()
{
    sycl::queue queue;
    int *value = sycl::malloc_shared<int>(1, queue);
    *value = 7;
    queue.single_task([=] { *value *= *value; }).wait();
    std::printf("%d on %s, graphs %s\n", *value, aq_arch_name(arch_of(queue.get_device())),
                USE_GRAPHS ? "on" : "off");
    sycl::free(value, queue);
}

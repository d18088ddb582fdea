/* Gives a file to the newest HIP on the library path, whose log then tells what it made of it. */
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    void *hip = NULL, *module = NULL;
    for (int major = 7; major >= 5 && !hip; major--) {
        char name[32];
        snprintf(name, sizeof name, "libamdhip64.so.%d", major);
        hip = dlopen(name, RTLD_NOW);
    }
    if (argc != 2 || !hip)
        return 2;
    int (*load)(void **, const char *);
    *(void **)&load = dlsym(hip, "hipModuleLoad");
    return load(&module, argv[1]) != 0;
}

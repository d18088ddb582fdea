/* Linked with --wrap=dlerror, this gives glibc's message for an absent library FreeBSD's words. */
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
char *__real_dlerror(void);

char *__wrap_dlerror(void)
{
    static char reworded[1024];
    char *message = __real_dlerror();
    const char *end = message ? strstr(message, ": cannot open shared object file") : NULL;
    if (!end)
        return message;
    const char *start = message[0] == '/' ? "Cannot open" : "Shared object";
    const char *rest = message[0] == '/' ? "" : " not found, required by \"archquery\"";
    snprintf(reworded, sizeof reworded, "%s \"%.*s\"%s", start, (int)(end - message), message,
             rest);
    return reworded;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

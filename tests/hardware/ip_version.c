/* The project's hardware test: each Intel GPU reports an IP version that the tables know.
 * Usage: ip_version level_zero|opencl */
#include "../c/handles.h"

#include <stdio.h>
#include <string.h>

static int gpus, failures;

static void check(aq_status status, const aq_identity *identity)
{
    if (identity->pci_vendor != 0x8086 || status == AQ_UNSUPPORTED)
        return;
    bool known = status == AQ_OK && identity->source != AQ_FROM_PCI_ID;
    printf("8086:%04x reports IP %#010x: %s\n", identity->pci_device, identity->code,
           known ? aq_arch_name(identity->arch) : "not in the tables");
    gpus++;
    failures += !known;
}

int main(int argc, char **argv)
{
    ze_device_handle_t ze[MAX_HANDLES];
    cl_device_id cl[MAX_HANDLES];
    aq_identity identity;
    bool level_zero = argc > 1 && strcmp(argv[1], "level_zero") == 0;
    size_t count = level_zero ? level_zero_devices(ze) : opencl_devices(cl);
    for (size_t i = 0; i < count; i++)
        check(level_zero ? aq_identify_ze(ze[i], NULL, &identity)
                         : aq_identify_cl(cl[i], NULL, &identity),
              &identity);
    return failures || !gpus;
}

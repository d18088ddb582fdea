/* The PCI bus as Windows shows it. This needs no driver library. */
#include "sources/kernel/kernel.h"

#include "sources/binding.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <cfgmgr32.h>
#include <regstr.h>
#include <setupapi.h>

static struct {
    HDEVINFO(WINAPI *open)(const GUID *, PCSTR enumerator, HWND, DWORD flags);
    BOOL(WINAPI *next)(HDEVINFO, DWORD index, PSP_DEVINFO_DATA);
    BOOL(WINAPI *property)(HDEVINFO, PSP_DEVINFO_DATA, DWORD name, PDWORD, PBYTE, DWORD, PDWORD);
    BOOL(WINAPI *close)(HDEVINFO);
    CONFIGRET(WINAPI *status)(PULONG status, PULONG problem, DEVINST, ULONG flags); /* or NULL */
} setup;

static const aqi_symbol symbols[] = {
    {"SetupDiGetClassDevsA", &setup.open, AQI_REQUIRED},
    {"SetupDiEnumDeviceInfo", &setup.next, AQI_REQUIRED},
    {"SetupDiGetDeviceRegistryPropertyA", &setup.property, AQI_REQUIRED},
    {"SetupDiDestroyDeviceInfoList", &setup.close, AQI_REQUIRED},
    {"CM_Get_DevNode_Status", &setup.status, AQI_OPTIONAL},
    {0},
};

static aqi_binding binding = {.files = "setupapi.dll", .symbols = symbols};

static bool property(HDEVINFO list, SP_DEVINFO_DATA *device, DWORD name, void *value, size_t size)
{
    return setup.property(list, device, name, NULL, value, (DWORD)size, NULL);
}

/* Hardware ids are a list such as PCI\VEN_8086&DEV_E20B&REV_00, PCI\VEN_8086&DEV_E20B&CC_030000. */
static int64_t field(const char *ids, const char *key, size_t digits)
{
    for (; *ids; ids += strlen(ids) + 1) {
        const char *at = strstr(ids, key);
        if (at && strspn(at + strlen(key), "0123456789ABCDEFabcdef") == digits)
            return strtol(at + strlen(key), NULL, 16);
    }
    return AQI_NONE;
}

/* The code that Device Manager shows for a device that Windows has not started; or AQI_NONE. */
static int64_t problem_of(HDEVINFO list, SP_DEVINFO_DATA *device)
{
    ULONG status = 0, problem = 0;
    DWORD flags = 0;
    bool has_status =
        setup.status && setup.status(&status, &problem, device->DevInst, 0) == CR_SUCCESS;
    if (has_status && status & DN_STARTED)
        return AQI_NONE;
    if (has_status && status & DN_HAS_PROBLEM)
        return problem;
    property(list, device, SPDRP_CONFIGFLAGS, &flags, sizeof flags);
    return flags & CONFIGFLAG_DISABLED ? AQI_WINDOWS_DISABLED : AQI_NONE;
}

static void report_function(aqi_sink *sink, HDEVINFO list, SP_DEVINFO_DATA *device)
{
    char ids[2048] = "";
    if (!property(list, device, SPDRP_HARDWAREID, ids, sizeof ids - 2))
        return;
    aqi_facts facts = aqi_no_facts;
    facts.vendor_id = field(ids, "VEN_", 4);
    facts.device_id = field(ids, "DEV_", 4);
    facts.revision = field(ids, "REV_", 2);
    facts.pci_class = field(ids, "CC_", 6);
    if (!aqi_kernel_wants_function(&facts))
        return;
    DWORD bus, slot;
    if (property(list, device, SPDRP_BUSNUMBER, &bus, sizeof bus) &&
        property(list, device, SPDRP_ADDRESS, &slot, sizeof slot))
        facts.pci =
            aqi_driver_pci_address(bus >> CHAR_BIT, LOBYTE(bus), HIWORD(slot), LOWORD(slot));
    property(list, device, SPDRP_DEVICEDESC, facts.name, sizeof facts.name - 1);
    property(list, device, SPDRP_SERVICE, facts.kernel_driver, sizeof facts.kernel_driver - 1);
    facts.windows_problem = problem_of(list, device);
    aqi_sink_device(sink, &facts);
}

void aqi_kernel_scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&binding, sink))
        return;
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    HDEVINFO list = setup.open(NULL, "PCI", NULL, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    if (list == INVALID_HANDLE_VALUE) {
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "SetupDiGetClassDevs", (int32_t)GetLastError());
        return;
    }
    SP_DEVINFO_DATA device = {.cbSize = sizeof device};
    for (DWORD i = 0; setup.next(list, i, &device); i++)
        report_function(sink, list, &device);
    setup.close(list);
}

/* Windows has no KFD, and no override of a target either. */
void aqi_kfd_add_identity(aqi_facts *facts)
{
    (void)facts;
}

void aqi_amdgpu_meter(const aqi_facts *facts, void *own_handle, aqi_meter *meter)
{
    (void)own_handle;
    aqi_meter_clear(meter, facts, AQI_GAP_NO_INTERFACE);
}

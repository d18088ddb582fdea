/* The facts about the system as a whole that tell why a GPU is missing. None needs root, and none
 * touches a GPU. */
#include "sources/kernel/linux.h"

#include "os/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#define SECURE_BOOT "/sys/firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c"
#define OPTION_FOLDERS "/etc/modprobe.d /run/modprobe.d /lib/modprobe.d"
#define UVM_NODE "/dev/nvidia-uvm"
#define JETSON_NODES "/dev/nvmap /dev/nvgpu/igpu0/ctrl /dev/nvhost-ctrl-gpu"

enum { LARGEST_OPTION_FILE = 1 << 16, LARGEST_MODULE_LIST = 1 << 24 };

/* The modules that compute, and those that may take a GPU from them. */
static aqi_sentence gpu_modules(void)
{
    aqi_sentence names;
    aqi_buffer out = AQI_BUFFER_OVER(names.text);
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++) {
        aqi_buffer_join(&out, " ", aqi_vendors[vendor].kernel_drivers);
        aqi_buffer_join(&out, " ", aqi_vendors[vendor].other_kernel_modules);
    }
    return names;
}

static void finish_list(aqi_buffer *list)
{
    if (!list->length)
        aqi_buffer_put(list, AQI_NO_WORDS);
}

static void read_loaded_modules(aqi_system_facts *system)
{
    aqi_buffer loaded = AQI_BUFFER_OVER(system->loaded_modules);
    aqi_sentence names = gpu_modules();
    if (access("/sys/module", F_OK))
        return;
    for (aqi_items name = aqi_items_of(names.text, " "); aqi_next_item(&name);)
        if (access(aqi_say("/sys/module/%s", name.text).text, F_OK) == 0)
            aqi_buffer_join(&loaded, " ", name.text);
    finish_list(&loaded);
}

/* Debian calls NVIDIA's module nvidia-current, or after its branch. */
static bool lists_module(const char *dependencies, const char *name)
{
    static const char *const endings[] = {".ko", "-current", "-tesla", "-legacy", "-open"};
    for (size_t i = 0; i < AQI_COUNT(endings); i++)
        if (strstr(dependencies, aqi_say("/%s%s", name, endings[i]).text))
            return true;
    return false;
}

static void read_installed_modules(const char *release, aqi_system_facts *system)
{
    aqi_buffer text = {0}, installed = AQI_BUFFER_OVER(system->installed_modules);
    aqi_sentence path = aqi_say("/lib/modules/%s/modules.dep", release), names = gpu_modules();
    if (aqi_file_read(path.text, LARGEST_MODULE_LIST, &text) == 0) {
        for (aqi_items name = aqi_items_of(names.text, " "); aqi_next_item(&name);)
            if (lists_module(aqi_buffer_text(&text), name.text))
                aqi_buffer_join(&installed, " ", name.text);
        finish_list(&installed);
    }
    aqi_buffer_free(&text);
}

static void add_option(aqi_buffer *options, const char *option)
{
    if (!aqi_list_has(options->text, option))
        aqi_buffer_join(options, " ", option);
}

static void add_blacklist(aqi_buffer *options, const char *modules)
{
    for (aqi_items module = aqi_items_of(modules, ","); aqi_next_item(&module);)
        if (aqi_list_has(gpu_modules().text, module.text))
            add_option(options, aqi_say(AQI_BLACKLISTED "%s", module.text).text);
}

/* Only the few options that keep a driver from a GPU are kept. The rest could be private. */
static void add_module_option(aqi_buffer *options, const char *module, const char *option)
{
    bool matters = aqi_starts_with(option, "force_probe=") || aqi_equal(option, "modeset=0");
    if (matters && aqi_list_has(gpu_modules().text, module))
        add_option(options, aqi_say("%s.%s", module, option).text);
}

static void read_command_line(aqi_buffer *options)
{
    char text[4096];
    aqi_read_text(AT_FDCWD, "/proc/cmdline", text, sizeof text);
    for (aqi_items word = aqi_items_of(text, AQI_BLANKS); aqi_next_item(&word);) {
        const char *rest = word.text;
        char *dot = strchr(word.text, '.');
        if (aqi_equal(word.text, "nomodeset")) {
            add_option(options, word.text);
        } else if (aqi_skip(&rest, "modprobe.blacklist=") || aqi_skip(&rest, "module_blacklist=")) {
            add_blacklist(options, rest);
        } else if (dot) {
            *dot = '\0';
            add_module_option(options, word.text, dot + 1);
        }
    }
}

static void read_modprobe_line(aqi_buffer *options, const char *line)
{
    aqi_items word = aqi_items_of(line, AQI_BLANKS);
    aqi_name command, module;
    if (!aqi_next_item(&word))
        return;
    AQI_COPY(command.text, word.text);
    if (!aqi_next_item(&word))
        return;
    AQI_COPY(module.text, word.text);
    if (aqi_equal(command.text, "blacklist"))
        add_blacklist(options, module.text);
    while (aqi_equal(command.text, "options") && aqi_next_item(&word))
        add_module_option(options, module.text, word.text);
}

static void read_modprobe_folder(aqi_buffer *options, const char *path)
{
    aqi_folder *folder = aqi_folder_open(path);
    aqi_buffer text = {0};
    for (const char *name; folder && (name = aqi_folder_next(folder));) {
        const char *extension = strrchr(name, '.');
        aqi_sentence file = aqi_say("%s/%s", path, name);
        if (!extension || !aqi_equal(extension, ".conf") ||
            aqi_file_kind_of(file.text) != AQI_PLAIN_FILE ||
            aqi_file_read(file.text, LARGEST_OPTION_FILE, &text))
            continue;
        for (aqi_items line = aqi_items_of(aqi_buffer_text(&text), "\n"); aqi_next_item(&line);)
            read_modprobe_line(options, line.text);
    }
    aqi_buffer_free(&text);
    if (folder)
        aqi_folder_close(folder);
}

/* A container's modprobe.d and /lib/modules are its image's, and say nothing of the host. */
static bool is_in_container(void)
{
    char traits[64];
    aqi_host_traits(traits, sizeof traits);
    return aqi_list_has(traits, "container");
}

static aqi_switch read_secure_boot(void)
{
    enum { AFTER_ATTRIBUTES = 4 };
    char bytes[AFTER_ATTRIBUTES + 2] = "";
    if (aqi_read_text(AT_FDCWD, SECURE_BOOT, bytes, sizeof bytes))
        return AQI_SWITCH_UNKNOWN;
    return bytes[AFTER_ATTRIBUTES] ? AQI_SWITCH_ON : AQI_SWITCH_OFF;
}

static aqi_switch read_signature_check(void)
{
    char enforced[8], lockdown[64];
    aqi_read_text(AT_FDCWD, "/sys/module/module/parameters/sig_enforce", enforced, sizeof enforced);
    aqi_read_text(AT_FDCWD, "/sys/kernel/security/lockdown", lockdown, sizeof lockdown);
    if (*enforced == 'Y' || (*lockdown && !strstr(lockdown, "[none]")))
        return AQI_SWITCH_ON;
    return *lockdown ? AQI_SWITCH_OFF : AQI_SWITCH_UNKNOWN;
}

static void read_module_setup(const char *release, aqi_system_facts *system)
{
    aqi_buffer options = AQI_BUFFER_OVER(system->module_options);
    read_command_line(&options);
    read_installed_modules(release, system);
    /* A container sees the host's modprobe.d only if it was given the host's modules too. */
    if (*system->installed_modules || !is_in_container()) {
        for (aqi_items folder = aqi_items_of(OPTION_FOLDERS, " "); aqi_next_item(&folder);)
            read_modprobe_folder(&options, folder.text);
        finish_list(&options);
    }
    system->secure_boot = read_secure_boot();
    system->signature_check = read_signature_check();
}

static aqi_access access_to(const char *node)
{
    aqi_facts facts = aqi_no_facts;
    aqi_check_node(&facts, node);
    return facts.access;
}

static void read_uvm(aqi_system_facts *system)
{
    struct stat node;
    char devices[4096];
    system->nvidia_uvm = access_to(UVM_NODE);
    if (stat(UVM_NODE, &node) == 0 && S_ISCHR(node.st_mode))
        snprintf(system->uvm_node_major, sizeof system->uvm_node_major, "%u", major(node.st_rdev));
    /* Each line is a major number and a driver's name. */
    aqi_read_text(AT_FDCWD, "/proc/devices", devices, sizeof devices);
    for (aqi_items line = aqi_items_of(devices, "\n"); aqi_next_item(&line);) {
        const char *number = line.text + strspn(line.text, " ");
        size_t digits = strspn(number, AQI_DIGITS);
        if (aqi_equal(number + digits, " nvidia-uvm"))
            aqi_copy_text(system->uvm_module_major, sizeof system->uvm_module_major, number,
                          digits);
    }
}

static void read_nvidia_module(aqi_system_facts *system)
{
    char banner[256];
    aqi_read_text(AT_FDCWD, "/sys/module/nvidia/version", system->nvidia_version,
                  sizeof system->nvidia_version);
    aqi_read_text(AT_FDCWD, "/proc/driver/nvidia/version", banner, sizeof banner);
    if (strstr(banner, "Open Kernel Module"))
        system->nvidia_flavour = AQI_FLAVOUR_OPEN;
    else if (strstr(banner, "Kernel Module"))
        system->nvidia_flavour = AQI_FLAVOUR_PROPRIETARY;
    if (*system->nvidia_version)
        read_uvm(system);
}

/* Which of the nodes a Jetson has depends on its release, so only all of them can be missing. */
static void read_jetson_nodes(aqi_system_facts *system)
{
    if (access("/etc/nv_tegra_release", F_OK))
        return;
    system->jetson_nodes = AQI_ACCESS_MISSING;
    for (aqi_items node = aqi_items_of(JETSON_NODES, " "); aqi_next_item(&node);) {
        aqi_access own = access_to(node.text);
        if (own != AQI_ACCESS_MISSING && system->jetson_nodes != AQI_ACCESS_DENIED)
            system->jetson_nodes = own;
    }
}

void aqi_system_scan(aqi_system_facts *system, bool has_unbound_gpu)
{
    char release[128];
    aqi_read_text(AT_FDCWD, "/proc/sys/kernel/osrelease", release, sizeof release);
    /* The rest of a kernel's name can be its builder's. */
    aqi_copy_text(system->kernel_release, sizeof system->kernel_release, release,
                  strspn(release, AQI_DIGITS "."));
    read_loaded_modules(system);
    read_nvidia_module(system);
    read_jetson_nodes(system);
    if (has_unbound_gpu)
        read_module_setup(release, system);
}

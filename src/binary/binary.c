#include "binary/binary.h"

#include "binary/decompress.h"
#include "binary/formats.h"
#include "os/walk.h"

#include <errno.h>
#include <stdlib.h>

static const struct {
    uint16_t offset;
    aqi_magic magic;
    const char *name;
} packed_formats[] = {
    {0, AQI_MAGIC("PK\3\4"), "a wheel or another zip archive"},
    {0, AQI_MAGIC("\x1f\x8b\x08"), "compressed with gzip"},
    {0, AQI_MAGIC("\3757zXZ\0"), "compressed with xz"},
    {0, AQI_MAGIC("\x28\xb5\x2f\xfd"), "compressed with zstd"},
    {0, AQI_MAGIC("\x04\x22\x4d\x18"), "compressed with lz4"},
    {4, AQI_MAGIC("1AY&SY"), "compressed with bzip2"},
    {0, AQI_MAGIC("7z\xbc\xaf\x27\x1c"), "a 7z archive"},
    {0, AQI_MAGIC("Rar!\x1a\x07"), "a RAR archive"},
    {0, AQI_MAGIC("MSCF\0\0\0\0"), "a cabinet archive"},
    {257, AQI_MAGIC("ustar"), "a tar archive"},
    {0, AQI_MAGIC("!<arch>\ndebian-binary"), "a Debian package"},
    {0, AQI_MAGIC("\xed\xab\xee\xdb"), "an RPM package"},
    {0, AQI_MAGIC("hsqs"), "a SquashFS image"},
    {32, AQI_MAGIC("SIF_MAGIC"), "an Apptainer image"},
};

/* What a file is, if it is an archive that we do not read; or NULL. */
static const char *packed_format_of(aqi_span file)
{
    for (size_t i = 0; i < AQI_COUNT(packed_formats); i++)
        if (aqi_has_at(file, packed_formats[i].offset, packed_formats[i].magic))
            return packed_formats[i].name;
    return NULL;
}

static void read_unless_packed(aqi_span file)
{
    const char *packed = packed_format_of(file);
    file.reader->is_packed = packed && !file.reader->depth;
    if (packed)
        aqi_refuse(file, aqi_say("it is %s; unpack it first", packed));
    /* Bare bitcode in a folder is a compiler's library, such as libdevice, and no program's code.
     */
    if (!file.reader->is_in_folder || file.reader->depth ||
        !aqi_begins_with(file, aqi_bitcode_magic))
        aqi_read_file(file);
}

void aqi_read_path(aqi_reader *reader, const char *path)
{
    aqi_input *input = calloc(1, sizeof *input);
    aqi_span file = {.reader = reader, .input = input, .name = "the file"};
    if (!aqi_had_memory(file, input))
        return;
    int error = aqi_file_open(path, &input->file);
    if (error) {
        aqi_refuse(file,
                   aqi_say("%s", error == EINVAL ? "it is not a regular file" : strerror(error)));
    } else {
        file.size = input->file.size;
        aqi_allow_for_file(reader, file.size);
        read_unless_packed(file);
        aqi_file_close(&input->file);
    }
    free(input);
}

/* A file that could not be read has no code, so that none can be judged by mistake. */
static aqi_result finish(aqi_reader *reader, aqi_sentence *problem)
{
    aqi_finish_decompressing(reader);
    aqi_set_free(&reader->fatbins_with_kernels);
    AQI_FREE(reader->their_toolkits);
    if (reader->result != AQI_RESULT_YES)
        aqi_code_free(reader->code);
    *problem = reader->problem;
    return reader->result;
}

aqi_result aqi_read_binary(const char *path, aqi_code *code, aqi_sentence *problem)
{
    aqi_reader reader = {.code = code, .path = path};
    aqi_read_path(&reader, path);
    return finish(&reader, problem);
}

aqi_result aqi_read_binary_in_memory(const void *bytes, size_t size, aqi_code *code,
                                     aqi_sentence *problem)
{
    aqi_reader reader = {.code = code};
    aqi_allow_for_file(&reader, size);
    read_unless_packed(aqi_span_of_memory(&reader, bytes, size, "the file"));
    return finish(&reader, problem);
}

aqi_binary *aqi_add_empty_binary(aqi_binaries *binaries, const char *path)
{
    aqi_binary *added = AQI_APPEND(binaries->each);
    if (!added)
        return NULL;
    *added = (aqi_binary){.path = strdup(path)};
    return added->path ? added : NULL;
}

/* It takes the code. */
static bool add_binary(aqi_binaries *binaries, const char *path, aqi_code *code,
                       const char *problem)
{
    aqi_binary *added = aqi_add_empty_binary(binaries, path);
    if (!added) {
        aqi_code_free(code);
        return false;
    }
    added->code = *code;
    added->problem = *problem ? strdup(problem) : NULL;
    return !*problem || added->problem;
}

static void count_file(aqi_binaries *binaries)
{
    if (binaries->on_progress)
        binaries->on_progress(binaries->files_read);
    binaries->files_read++;
}

static bool add_from_folder(void *context, const char *path, int error)
{
    aqi_binaries *binaries = context;
    aqi_code code = {0};
    aqi_reader reader = {.code = &code, .path = path, .is_in_folder = true};
    aqi_sentence problem;
    if (error == ELOOP)
        return add_binary(
            binaries, path, &code,
            aqi_say("it lies deeper than the limit of %d folders", AQI_DEEPEST_FOLDER).text);
    if (error)
        return add_binary(binaries, path, &code, strerror(error));
    count_file(binaries);
    aqi_read_path(&reader, path);
    if (finish(&reader, &problem) == AQI_RESULT_NO_MEMORY)
        return false;
    if (reader.is_packed && !binaries->packed_count++)
        binaries->first_packed = aqi_say("%s", path);
    if (reader.is_packed || (!*problem.text && aqi_code_is_empty(&code)))
        return true;
    return add_binary(binaries, path, &code, problem.text);
}

bool aqi_add_binaries(aqi_binaries *binaries, const char *path)
{
    aqi_code code = {0};
    aqi_sentence problem;
    if (aqi_file_kind_of(path) == AQI_FOLDER)
        return aqi_walk_folder(path, add_from_folder, binaries);
    count_file(binaries);
    return aqi_read_binary(path, &code, &problem) != AQI_RESULT_NO_MEMORY &&
           add_binary(binaries, path, &code, problem.text);
}

void aqi_binaries_free(aqi_binaries *binaries)
{
    for (size_t i = 0; i < binaries->each.count; i++) {
        free(binaries->each.items[i].path);
        free(binaries->each.items[i].problem);
        aqi_code_free(&binaries->each.items[i].code);
    }
    AQI_FREE(binaries->each);
}

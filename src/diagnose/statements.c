#include "diagnose/statements.h"

/* The numbers of a statement's texts. A pattern's key is this, followed by its parts. */
typedef struct statement_key {
    size_t fields[AQI_STATEMENT_FIELDS];
} statement_key;

static size_t checked(aqi_statements *all, int64_t number)
{
    all->out_of_memory |= number == AQI_NONE;
    return (size_t)number;
}

size_t aqi_number_for_text(aqi_statements *all, const char *text)
{
    return checked(all, aqi_set_add(&all->texts, text, strlen(text) + 1));
}

const char *aqi_text_for_number(const aqi_statements *all, size_t number)
{
    return aqi_set_key(&all->texts, number, NULL);
}

static void add_pattern(aqi_statements *all, const statement_key *key, const aqi_buffer *pattern)
{
    size_t count_before = all->patterns.members.count;
    size_t number =
        checked(all, aqi_groups_add(&all->patterns, pattern->text, pattern->length, all->owner));
    if (number == count_before)
        checked(all, aqi_groups_add(&all->statements, key, sizeof *key, number));
}

static void finish_owner(aqi_statements *all)
{
    aqi_buffer pattern = {0};
    for (size_t i = 0; i < all->pending.members.count && !all->out_of_memory; i++) {
        const statement_key *key = aqi_set_key(&all->pending.keys, i, NULL);
        const aqi_numbers *parts = &all->pending.members.items[i];
        pattern.length = 0;
        aqi_buffer_add(&pattern, (const char *)key, sizeof *key);
        aqi_buffer_add(&pattern, (const char *)parts->items, parts->count * sizeof *parts->items);
        if (pattern.out_of_memory)
            all->out_of_memory = true;
        else
            add_pattern(all, key, &pattern);
    }
    aqi_buffer_free(&pattern);
    aqi_groups_free(&all->pending);
}

void aqi_statements_add(aqi_statements *all, const aqi_statement *statement, size_t owner,
                        size_t part)
{
    statement_key key;
    if (owner != all->owner)
        finish_owner(all);
    all->owner = owner;
    for (size_t i = 0; i < AQI_STATEMENT_FIELDS; i++)
        key.fields[i] = aqi_number_for_text(all, statement->fields[i] ? statement->fields[i] : "");
    checked(all, aqi_groups_add(&all->pending, &key, sizeof key, part));
}

bool aqi_statements_finish(aqi_statements *all)
{
    finish_owner(all);
    return !all->out_of_memory;
}

void aqi_statements_free(aqi_statements *all)
{
    aqi_set_free(&all->texts);
    aqi_groups_free(&all->patterns);
    aqi_groups_free(&all->statements);
    aqi_groups_free(&all->pending);
}

size_t aqi_statement_count(const aqi_statements *all)
{
    return all->statements.members.count;
}

aqi_statement aqi_statement_at(const aqi_statements *all, size_t number)
{
    const statement_key *key = aqi_set_key(&all->statements.keys, number, NULL);
    aqi_statement statement;
    for (size_t i = 0; i < AQI_STATEMENT_FIELDS; i++)
        statement.fields[i] = aqi_text_for_number(all, key->fields[i]);
    return statement;
}

size_t aqi_pattern_count(const aqi_statements *all, size_t statement)
{
    return all->statements.members.items[statement].count;
}

aqi_pattern aqi_pattern_at(const aqi_statements *all, size_t statement, size_t index)
{
    size_t number = all->statements.members.items[statement].items[index], size;
    const size_t *key = aqi_set_key(&all->patterns.keys, number, &size);
    const aqi_numbers *owners = &all->patterns.members.items[number];
    return (aqi_pattern){.owners = owners->items,
                         .owner_count = owners->count,
                         .parts = key + AQI_STATEMENT_FIELDS,
                         .part_count = size / sizeof *key - AQI_STATEMENT_FIELDS};
}

size_t aqi_owner_count(const aqi_statements *all, size_t statement)
{
    size_t count = 0;
    for (size_t i = 0; i < aqi_pattern_count(all, statement); i++)
        count += aqi_pattern_at(all, statement, i).owner_count;
    return count;
}

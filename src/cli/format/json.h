/* Writes indented JSON to stdout. Any bytes make a valid string. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/print.h"

#include <archquery/archquery.h>

void json_use_one_line(void);
/* The top object, with its "schema". */
void json_open_document(void);
/* `key` is NULL inside an array and at the top. */
void json_open(const char *key, char bracket);
void json_close(char bracket);
void json_string(const char *key, const char *text);
void json_text(const char *key, const char *text); /* null for NULL or "" */
void json_number(const char *key, int64_t number); /* null if negative */
void json_hex(const char *key, int64_t number, int digits);
void json_truth(const char *key, aq_truth truth);
void json_flag(const char *key, bool flag);
void json_words(const char *key, const char *words); /* an array, from words between spaces */
void json_features(const aq_features *features);

#endif

/* The products, chips and code names by which people know GPUs. The data comes from
 * tables/products.yaml. */
#ifndef AQI_CATALOG_PRODUCTS_H
#define AQI_CATALOG_PRODUCTS_H

#include "catalog/catalog.h"

enum { AQI_PRODUCT, AQI_CHIP, AQI_CODE_NAME };
enum { AQI_PRODUCT_NAME_SIZE = 33 };

/* A name that several architectures share has a row for each. */
typedef struct aqi_product {
    aq_arch arch;
    uint16_t optional_words; /* bit n is set if a user may leave out the name's nth word */
    uint8_t kind;
    char name[AQI_PRODUCT_NAME_SIZE];
} aqi_product;

typedef struct aqi_product_id {
    uint16_t device, product; /* a PCI id, and an index of aqi_products */
} aqi_product_id;

extern const aqi_product aqi_products[]; /* by architecture; ends with AQ_ARCH_UNKNOWN */
extern const aqi_product_id aqi_product_ids[];
extern const size_t aqi_product_id_count;
extern const char *const aqi_ignored_product_words[], *const aqi_numbers_of_no_product[];

/* product_names.c: what a user typed, without what does not tell products apart. */
typedef struct aqi_product_key {
    aqi_vendor vendor; /* if the text began with one */
    aqi_name letters;  /* the other words, run together; empty if they can name no product */
} aqi_product_key;

aqi_product_key aqi_product_key_of(const char *text);
/* The first product after NULL, and NULL after the last. */
const aqi_product *aqi_next_product(const aqi_product_key *key, const aqi_product *previous);

/* products.c */
/* What all the product's PCI ids agree on, such as that an MI300A is integrated; or NULL. */
const aqi_pci_row *aqi_pci_row_of_product(const aqi_product *product);
/* The few products that are sold under this id, joined by "or"; or "". */
aqi_sentence aqi_products_with_id(aq_arch arch, uint16_t device);

#endif

/* Products and their PCI ids. */
#include "catalog/products.h"

#include "util/buffer.h"

/* A longer list of what a GPU might be says less than its architecture does. */
enum { MOST_PRODUCTS_OF_AN_ID = 4 };

const aqi_pci_row *aqi_pci_row_of_product(const aqi_product *product)
{
    uint16_t vendor = aqi_vendors[aqi_row_of(product->arch)->vendor].pci_vendor;
    const aqi_pci_row *shared = NULL;
    for (size_t i = 0; i < aqi_product_id_count; i++) {
        if (&aqi_products[aqi_product_ids[i].product] != product)
            continue;
        const aqi_pci_row *pci = aqi_pci_row_of(vendor, aqi_product_ids[i].device);
        if (!pci || pci->arch != product->arch)
            return NULL;
        if (shared && (shared->has != pci->has || shared->lacks != pci->lacks))
            return NULL;
        shared = pci;
    }
    return shared;
}

aqi_sentence aqi_products_with_id(aq_arch arch, uint16_t device)
{
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    size_t count = 0;
    for (size_t i = 0; i < aqi_product_id_count; i++) {
        const aqi_product *product = &aqi_products[aqi_product_ids[i].product];
        if (aqi_product_ids[i].device != device || product->arch != arch)
            continue;
        aqi_buffer_join(&names, " or ", product->name);
        count++;
    }
    return count <= MOST_PRODUCTS_OF_AN_ID ? text : (aqi_sentence){""};
}

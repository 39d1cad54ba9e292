/* Cluster DNS for a Pod's process, loaded with LD_PRELOAD. A name's addresses are the lines of the
 * file $CLUSTER_DNS/NAME. No other name resolves, so a Pod asks no real name server. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>

int getaddrinfo(const char *name, const char *port, const struct addrinfo *hints,
                struct addrinfo **found) {
  __typeof__(getaddrinfo) *original = dlsym(RTLD_NEXT, "getaddrinfo");
  struct addrinfo numeric = hints ? *hints : (struct addrinfo){0};
  numeric.ai_flags |= AI_NUMERICHOST;

  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", getenv("CLUSTER_DNS"), name ? name : "-");
  FILE *file = fopen(path, "re");
  if (!file) return original(name, port, &numeric, found);

  char address[64];
  struct addrinfo **end = found;
  *found = NULL;
  while (fscanf(file, "%63s", address) == 1 && original(address, port, &numeric, end) == 0) {
    while (*end) end = &(*end)->ai_next;
  }
  fclose(file);
  return *found ? 0 : EAI_NONAME;
}

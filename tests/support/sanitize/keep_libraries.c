// Mesa keeps tables for the life of the process, and they look leaked once its library is unloaded
// along with the pointers to them. Such reports name no module, so only a suppression wide enough
// to hide our own leaks would match them. A sanitized build therefore unloads nothing.
#include <dlfcn.h>

__attribute__((visibility("default"))) int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// Compiled in ahead of better-sqlite3 on the releases of Node.js that abort on the cleanup hooks of
// node::ObjectWrap. It leaves that class as it was before they were added, and touches no other hook.
#include <node.h>

#define AddEnvironmentCleanupHook(...) ((void)0)
#define RemoveEnvironmentCleanupHook(...) ((void)0)
#include <node_object_wrap.h>
#undef AddEnvironmentCleanupHook
#undef RemoveEnvironmentCleanupHook

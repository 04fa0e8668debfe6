// Bind groups. Each works out once how it uses its resources, so that a pass need only copy that.
#pragma once

#include "gpu/core/object.h"

// For the front's own work, with no validation; or NULL.
BindGroup *bind_group_create_internal(GroupLayout *layout, const Binding *bindings, Error *error);

// The buffer or texture of a binding that is not a sampler.
Resource *bound_resource(const LayoutEntry *entry, const Binding *binding);

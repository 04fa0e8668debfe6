// The floor: the same work in plain Vulkan, with no validation, and barriers placed by hand.
#include <alba/shader.h>
#include <string.h>
#include <vulkan/vulkan.h>

#include "contender.h"

#define CHECK(call) ((call) >= 0 ? (void)0 : GIVE_UP("%s failed", #call))
#define INFO(NAME) VK_STRUCTURE_TYPE_##NAME##_INFO

#define FORMAT VK_FORMAT_R8G8B8A8_UNORM

typedef struct {
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool pool;
    VkDescriptorSet sets[BUFFERS];
    VkPipelineLayout layout;
    VkPipeline pipeline;
} Program;

struct Gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice device;
    VkQueue queue;
    VkFence fence;
    VkCommandPool pools[MOST_THREADS];
    VkCommandBuffer commands[MOST_THREADS];

    VkDeviceMemory memories[3];
    uint32_t memory_count;
    VkBuffer slots, readable;  // each bind group has a slot of one buffer
    const uint32_t *read;
    VkImage image;
    VkImageView target;
    Program compute, render;
};

// ---- Setting up

static void choose_physical_device(Gpu *gpu, char name[256]) {
    VkPhysicalDevice all[16];
    uint32_t count = 16;
    CHECK(vkEnumeratePhysicalDevices(gpu->instance, &count, all));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(all[i], &properties);
        if (gpu->physical && properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU)
            continue;
        gpu->physical = all[i];
        memcpy(name, properties.deviceName, 256);
    }
    if (!gpu->physical) GIVE_UP("no Vulkan device");
}

// Queue family 0 does everything on every desktop driver.
static void create_device(Gpu *gpu, char name[256]) {
    VkApplicationInfo application = {INFO(APPLICATION), .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance = {INFO(INSTANCE_CREATE), .pApplicationInfo = &application};
    CHECK(vkCreateInstance(&instance, NULL, &gpu->instance));
    choose_physical_device(gpu, name);

    VkPhysicalDeviceVulkan13Features features = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .dynamicRendering = VK_TRUE,
        .synchronization2 = VK_TRUE, .maintenance4 = VK_TRUE};
    VkDeviceQueueCreateInfo queue = {INFO(DEVICE_QUEUE_CREATE), .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo device = {INFO(DEVICE_CREATE), &features, .queueCreateInfoCount = 1,
                                 .pQueueCreateInfos = &queue};
    CHECK(vkCreateDevice(gpu->physical, &device, NULL, &gpu->device));
    vkGetDeviceQueue(gpu->device, 0, 0, &gpu->queue);
    CHECK(vkCreateFence(gpu->device, &(VkFenceCreateInfo){INFO(FENCE_CREATE)}, NULL, &gpu->fence));

    for (int i = 0; i < MOST_THREADS; i++) {
        VkCommandPoolCreateInfo pool = {INFO(COMMAND_POOL_CREATE)};
        CHECK(vkCreateCommandPool(gpu->device, &pool, NULL, &gpu->pools[i]));
        VkCommandBufferAllocateInfo commands = {
            INFO(COMMAND_BUFFER_ALLOCATE), .commandPool = gpu->pools[i], .commandBufferCount = 1};
        CHECK(vkAllocateCommandBuffers(gpu->device, &commands, &gpu->commands[i]));
    }
}

static VkDeviceMemory allocate(Gpu *gpu, VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(gpu->physical, &memory);
    uint32_t type = 0;
    while (!(needs.memoryTypeBits >> type & 1) ||
           (memory.memoryTypes[type].propertyFlags & flags) != flags)
        if (++type == memory.memoryTypeCount) GIVE_UP("no suitable memory");
    VkMemoryAllocateInfo info = {INFO(MEMORY_ALLOCATE), NULL, needs.size, type};
    CHECK(vkAllocateMemory(gpu->device, &info, NULL, &gpu->memories[gpu->memory_count]));
    return gpu->memories[gpu->memory_count++];
}

static VkDeviceMemory create_buffer(Gpu *gpu, VkBufferUsageFlags usage, VkMemoryPropertyFlags flags,
                                    VkBuffer *buffer) {
    VkBufferCreateInfo info = {INFO(BUFFER_CREATE), .size = 2 * BUFFERS * SMALL_BYTES,
                               .usage = usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    CHECK(vkCreateBuffer(gpu->device, &info, NULL, buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(gpu->device, *buffer, &needs);
    VkDeviceMemory memory = allocate(gpu, needs, flags);
    CHECK(vkBindBufferMemory(gpu->device, *buffer, memory, 0));
    return memory;
}

static const VkImageSubresourceRange whole_image = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

static void create_resources(Gpu *gpu) {
    create_buffer(gpu,
                  VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                      VK_BUFFER_USAGE_TRANSFER_SRC_BIT,
                  VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, &gpu->slots);
    VkDeviceMemory mapped = create_buffer(
        gpu, 0, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
        &gpu->readable);
    CHECK(vkMapMemory(gpu->device, mapped, 0, VK_WHOLE_SIZE, 0, (void **)&gpu->read));

    VkImageCreateInfo image = {
        INFO(IMAGE_CREATE), .imageType = VK_IMAGE_TYPE_2D,
        .format = FORMAT,   .extent = {TARGET_SIZE, TARGET_SIZE, 1},
        .mipLevels = 1,     .arrayLayers = 1,
        .samples = 1,       .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
    };
    CHECK(vkCreateImage(gpu->device, &image, NULL, &gpu->image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(gpu->device, gpu->image, &needs);
    VkDeviceMemory memory = allocate(gpu, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    CHECK(vkBindImageMemory(gpu->device, gpu->image, memory, 0));
    VkImageViewCreateInfo view = {INFO(IMAGE_VIEW_CREATE), .image = gpu->image,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = FORMAT,
                                  .subresourceRange = whole_image};
    CHECK(vkCreateImageView(gpu->device, &view, NULL, &gpu->target));
}

static void create_sets(Gpu *gpu, Program *program, VkDescriptorType type, VkShaderStageFlags stage,
                        uint32_t first_slot) {
    VkDescriptorSetLayoutCreateInfo set_layout = {
        INFO(DESCRIPTOR_SET_LAYOUT_CREATE), .bindingCount = 1,
        .pBindings = &(VkDescriptorSetLayoutBinding){0, type, 1, stage}};
    CHECK(vkCreateDescriptorSetLayout(gpu->device, &set_layout, NULL, &program->set_layout));
    VkPipelineLayoutCreateInfo layout = {INFO(PIPELINE_LAYOUT_CREATE), .setLayoutCount = 1,
                                         .pSetLayouts = &program->set_layout};
    CHECK(vkCreatePipelineLayout(gpu->device, &layout, NULL, &program->layout));
    VkDescriptorPoolCreateInfo pool = {INFO(DESCRIPTOR_POOL_CREATE), .maxSets = BUFFERS,
                                       .poolSizeCount = 1,
                                       .pPoolSizes = &(VkDescriptorPoolSize){type, BUFFERS}};
    CHECK(vkCreateDescriptorPool(gpu->device, &pool, NULL, &program->pool));

    for (uint32_t i = 0; i < BUFFERS; i++) {
        VkDescriptorSetAllocateInfo set = {INFO(DESCRIPTOR_SET_ALLOCATE), NULL, program->pool, 1,
                                           &program->set_layout};
        CHECK(vkAllocateDescriptorSets(gpu->device, &set, &program->sets[i]));
        VkDescriptorBufferInfo slot = {gpu->slots, (first_slot + i) * SMALL_BYTES, SMALL_BYTES};
        VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = program->sets[i], .descriptorCount = 1,
                                      .descriptorType = type, .pBufferInfo = &slot};
        vkUpdateDescriptorSets(gpu->device, 1, &write, 0, NULL);
    }
}

// The caller destroys the stage's module.
static VkPipelineShaderStageCreateInfo compile(const Gpu *gpu, const char *wgsl, const char *entry,
                                               VkShaderStageFlagBits stage) {
    AlbaShader *shader = alba_read_wgsl(wgsl, strlen(wgsl), NULL);
    AlbaOutput *spirv = alba_compile(shader, &(AlbaCompileOptions){.entry_point = entry});
    if (spirv->status != ALBA_OK || strcmp(spirv->entry_name, entry))
        GIVE_UP("cannot compile %s", entry);
    VkPipelineShaderStageCreateInfo info = {INFO(PIPELINE_SHADER_STAGE_CREATE), .stage = stage,
                                            .pName = entry};
    VkShaderModuleCreateInfo module = {INFO(SHADER_MODULE_CREATE), .codeSize = spirv->size,
                                       .pCode = spirv->code};
    CHECK(vkCreateShaderModule(gpu->device, &module, NULL, &info.module));
    alba_output_free(spirv);
    alba_shader_free(shader);
    return info;
}

static void create_compute_program(Gpu *gpu) {
    create_sets(gpu, &gpu->compute, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_SHADER_STAGE_COMPUTE_BIT,
                0);
    VkComputePipelineCreateInfo info = {
        INFO(COMPUTE_PIPELINE_CREATE),
        .stage = compile(gpu, COMPUTE_SHADER, "count", VK_SHADER_STAGE_COMPUTE_BIT),
        .layout = gpu->compute.layout};
    CHECK(vkCreateComputePipelines(gpu->device, NULL, 1, &info, NULL, &gpu->compute.pipeline));
    vkDestroyShaderModule(gpu->device, info.stage.module, NULL);
}

static const VkRect2D whole_target = {.extent = {TARGET_SIZE, TARGET_SIZE}};

static void create_render_program(Gpu *gpu) {
    create_sets(gpu, &gpu->render, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_SHADER_STAGE_VERTEX_BIT,
                BUFFERS);
    VkPipelineShaderStageCreateInfo stages[] = {
        compile(gpu, RENDER_SHADER, "corner", VK_SHADER_STAGE_VERTEX_BIT),
        compile(gpu, RENDER_SHADER, "paint", VK_SHADER_STAGE_FRAGMENT_BIT),
    };
    VkPipelineRenderingCreateInfo targets = {INFO(PIPELINE_RENDERING_CREATE),
                                             .colorAttachmentCount = 1,
                                             .pColorAttachmentFormats = &(VkFormat){FORMAT}};
    VkPipelineVertexInputStateCreateInfo input = {INFO(PIPELINE_VERTEX_INPUT_STATE_CREATE)};
    VkPipelineInputAssemblyStateCreateInfo assembly = {INFO(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE),
                                                       .topology =
                                                           VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    VkPipelineViewportStateCreateInfo viewport = {
        INFO(PIPELINE_VIEWPORT_STATE_CREATE),
        NULL,
        0,
        1,
        &(VkViewport){0, 0, TARGET_SIZE, TARGET_SIZE, 0, 1},
        1,
        &whole_target};
    VkPipelineRasterizationStateCreateInfo raster = {INFO(PIPELINE_RASTERIZATION_STATE_CREATE),
                                                     .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {INFO(PIPELINE_MULTISAMPLE_STATE_CREATE),
                                                    .rasterizationSamples = 1};
    VkPipelineColorBlendStateCreateInfo blend = {
        INFO(PIPELINE_COLOR_BLEND_STATE_CREATE), .attachmentCount = 1,
        .pAttachments = &(VkPipelineColorBlendAttachmentState){.colorWriteMask = 0xF}};
    VkGraphicsPipelineCreateInfo info = {INFO(GRAPHICS_PIPELINE_CREATE),
                                         &targets,
                                         0,
                                         2,
                                         stages,
                                         &input,
                                         &assembly,
                                         NULL,
                                         &viewport,
                                         &raster,
                                         &samples,
                                         NULL,
                                         &blend,
                                         NULL,
                                         gpu->render.layout};
    CHECK(vkCreateGraphicsPipelines(gpu->device, NULL, 1, &info, NULL, &gpu->render.pipeline));
    for (int i = 0; i < 2; i++) vkDestroyShaderModule(gpu->device, stages[i].module, NULL);
}

// ---- The work

static VkCommandBuffer begin(const Gpu *gpu, uint32_t thread) {
    CHECK(vkResetCommandPool(gpu->device, gpu->pools[thread], 0));
    VkCommandBufferBeginInfo info = {INFO(COMMAND_BUFFER_BEGIN),
                                     .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    CHECK(vkBeginCommandBuffer(gpu->commands[thread], &info));
    return gpu->commands[thread];
}

static void submit(const Gpu *gpu, VkCommandBuffer commands) {
    CHECK(vkEndCommandBuffer(commands));
    VkSubmitInfo info = {INFO(SUBMIT), .commandBufferCount = 1, .pCommandBuffers = &commands};
    CHECK(vkQueueSubmit(gpu->queue, 1, &info, gpu->fence));
}

static void wait_until_idle(Gpu *gpu) {
    CHECK(vkWaitForFences(gpu->device, 1, &gpu->fence, VK_TRUE, UINT64_MAX));
    CHECK(vkResetFences(gpu->device, 1, &gpu->fence));
}

typedef struct {
    VkPipelineStageFlags2 stage;
    VkAccessFlags2 writes, reads;
} Access;

static const Access shader = {VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
                              VK_ACCESS_2_SHADER_STORAGE_WRITE_BIT,
                              VK_ACCESS_2_SHADER_STORAGE_READ_BIT};
static const Access transfer = {VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
                                VK_ACCESS_2_TRANSFER_WRITE_BIT, VK_ACCESS_2_TRANSFER_READ_BIT};
static const Access host = {VK_PIPELINE_STAGE_2_HOST_BIT, .reads = VK_ACCESS_2_HOST_READ_BIT};
static const Access anything = {VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, VK_ACCESS_2_MEMORY_WRITE_BIT,
                                VK_ACCESS_2_MEMORY_READ_BIT};

static void barrier(VkCommandBuffer commands, Access before, Access after) {
    VkMemoryBarrier2 memory = {
        VK_STRUCTURE_TYPE_MEMORY_BARRIER_2, NULL, before.stage, before.writes, after.stage,
        after.writes | after.reads};
    vkCmdPipelineBarrier2(commands, &(VkDependencyInfo){INFO(DEPENDENCY), .memoryBarrierCount = 1,
                                                        .pMemoryBarriers = &memory});
}

static VkCommandBuffer record_draws(const Gpu *gpu, uint32_t thread) {
    VkCommandBuffer commands = begin(gpu, thread);
    VkImageMemoryBarrier2 layout = {
        VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
        .dstStageMask = VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
        .dstAccessMask = VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
        .newLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL,
        .image = gpu->image,
        .subresourceRange = whole_image,
    };
    vkCmdPipelineBarrier2(commands,
                          &(VkDependencyInfo){INFO(DEPENDENCY), .imageMemoryBarrierCount = 1,
                                              .pImageMemoryBarriers = &layout});
    VkRenderingAttachmentInfo color = {INFO(RENDERING_ATTACHMENT), NULL, gpu->target,
                                       layout.newLayout, .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR};
    VkRenderingInfo pass = {INFO(RENDERING), .renderArea = whole_target, .layerCount = 1,
                            .colorAttachmentCount = 1, .pColorAttachments = &color};
    vkCmdBeginRendering(commands, &pass);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, gpu->render.pipeline);
    for (uint32_t i = 0; i < COMMANDS; i++) {
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, gpu->render.layout, 0, 1,
                                &gpu->render.sets[i % BUFFERS], 0, NULL);
        vkCmdDraw(commands, 3, 1, 0, 0);
    }
    vkCmdEndRendering(commands);
    return commands;
}

static VkCommandBuffer record_dispatches(const Gpu *gpu, uint32_t count, uint32_t buffers) {
    VkCommandBuffer commands = begin(gpu, 0);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, gpu->compute.pipeline);
    for (uint32_t i = 0; i < count; i++) {
        if (i % buffers == 0) barrier(commands, shader, shader);
        if (i == 0 || buffers > 1)
            vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, gpu->compute.layout,
                                    0, 1, &gpu->compute.sets[i % buffers], 0, NULL);
        vkCmdDispatch(commands, 1, 1, 1);
    }
    return commands;
}

static void submit_draws(Gpu *gpu) { submit(gpu, record_draws(gpu, 0)); }

static void submit_dispatches(Gpu *gpu, uint32_t buffers) {
    submit(gpu, record_dispatches(gpu, COMMANDS, buffers));
}

static uint32_t round_trip(Gpu *gpu) {
    VkCommandBuffer commands = record_dispatches(gpu, 1, 1);
    barrier(commands, shader, transfer);
    vkCmdCopyBuffer(commands, gpu->slots, gpu->readable, 1, &(VkBufferCopy){.size = 4});
    barrier(commands, transfer, host);
    submit(gpu, commands);
    wait_until_idle(gpu);
    return *gpu->read;
}

static void encode_draws(Gpu *gpu, uint32_t thread) {
    CHECK(vkEndCommandBuffer(record_draws(gpu, thread)));
}

static Gpu *open_gpu(char adapter_name[256]) {
    Gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) GIVE_UP("out of memory");
    create_device(gpu, adapter_name);
    create_resources(gpu);
    create_compute_program(gpu);
    create_render_program(gpu);

    VkCommandBuffer commands = begin(gpu, 0);
    vkCmdFillBuffer(commands, gpu->slots, 0, VK_WHOLE_SIZE, 0);
    barrier(commands, transfer, anything);
    submit(gpu, commands);
    wait_until_idle(gpu);
    return gpu;
}

static void destroy_program(VkDevice device, const Program *program) {
    vkDestroyPipeline(device, program->pipeline, NULL);
    vkDestroyPipelineLayout(device, program->layout, NULL);
    vkDestroyDescriptorPool(device, program->pool, NULL);
    vkDestroyDescriptorSetLayout(device, program->set_layout, NULL);
}

static void close_gpu(Gpu *gpu) {
    VkDevice device = gpu->device;
    for (int i = 0; i < MOST_THREADS; i++) vkDestroyCommandPool(device, gpu->pools[i], NULL);
    destroy_program(device, &gpu->compute);
    destroy_program(device, &gpu->render);
    vkDestroyImageView(device, gpu->target, NULL);
    vkDestroyImage(device, gpu->image, NULL);
    vkDestroyBuffer(device, gpu->slots, NULL);
    vkDestroyBuffer(device, gpu->readable, NULL);
    for (uint32_t i = 0; i < gpu->memory_count; i++) vkFreeMemory(device, gpu->memories[i], NULL);
    vkDestroyFence(device, gpu->fence, NULL);
    vkDestroyDevice(device, NULL);
    vkDestroyInstance(gpu->instance, NULL);
    free(gpu);
}

const Contender contender = {open_gpu,          close_gpu,  wait_until_idle, submit_draws,
                             submit_dispatches, round_trip, encode_draws};

"""Stands in for local_config_cuda: it has the flags that the configs set, and records its variables."""

_VARIABLES = [
    "CC",
    "CLANG_CUDA_COMPILER_PATH",
    "CUDA_NVCC",
    "HERMETIC_CUDA_COMPUTE_CAPABILITIES",
    "HERMETIC_CUDA_VERSION",
    "TF_CUDA_COMPUTE_CAPABILITIES",
    "TF_NEED_TENSORRT",
]
_LOAD = 'load("@bazel_skylib//rules:common_settings.bzl", "bool_flag", "string_flag")\n'

def _recording_cuda(ctx):
    ctx.file("BUILD", _LOAD + """
bool_flag(name = "enable_cuda", build_setting_default = False)
string_flag(name = "cuda_compiler", build_setting_default = "nvcc")
exports_files(["seen"])
""")
    ctx.file("cuda/BUILD", _LOAD + 'bool_flag(name = "include_cuda_libs", build_setting_default = False)')
    ctx.file("crosstool/BUILD", 'alias(name = "toolchain", actual = "@local_config_cc//:toolchain")')
    ctx.file("seen", "\n".join(["%s=%s" % (name, ctx.os.environ.get(name, "unset")) for name in _VARIABLES]))

recording_cuda = repository_rule(_recording_cuda, environ = _VARIABLES)

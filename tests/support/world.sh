# shellcheck shell=sh disable=SC2034
# What the C tests' scripts may call. They run in the world's directory, with PROJECT set.
rocm=$PWD/machine/opt/rocm-6.2.4
bitcode=$rocm/amdgcn/bitcode
rules=checkout/third_party/gpus
nodes=machine/sys/class/kfd/kfd/topology/nodes

put() {
  file=$1 && shift
  mkdir -p "$(dirname "$file")" && rm -f "$file" && printf '%s\n' "$@" >"$file"
}
program() { name=$1 && shift && put "$name" '#!/bin/sh' "$@" && chmod +x "$name"; }
answer() { printf '%s\n' "$@" >>answers; }
variable() { printf '%s\n' "$@" >>variables; }
host() { printf '%s\n' "$@" >>host; }
python() { program "$1" "echo 'tfconf-python $2'" "echo 'site $PWD/site'"; }

compiler() {
  name=$1 && shift
  put "$name.facts" "headers='$PWD/include'" "$@"
  cp "$PROJECT/sample/stand-in-compiler" "$name"
}

release() { sed -i "s/MINOR_VERSION .*/MINOR_VERSION ${1#2.}/" checkout/tensorflow/core/public/version.h; }

# Another ROCm beside the first: rocm_copy NAME MAJOR MINOR PATCH
rocm_copy() {
  mkdir -p "$(dirname "$1")" && cp -a "$rocm" "$1"
  put "$1/include/rocm-core/rocm_version.h" "#define ROCM_VERSION_MAJOR $2" "#define ROCM_VERSION_MINOR $3" "#define ROCM_VERSION_PATCH $4"
}

# Gives the sample's libraries a real first word, and its components their main headers.
real_rocm_files() {
  for library in "$rocm"/lib/*.so; do printf '\177ELF' >"$library"; done
  for part in rocblas miopen rccl hipfft hipsparse rocsolver hipsolver; do echo // >>"$rocm/include/$part/$part.h"; done
  put "$rocm/include/hipcub/hipcub.hpp" //
}

# As that, with all that hipcc opens too.
whole_rocm() {
  real_rocm_files
  ln -s clang "$rocm/llvm/bin/clang++"
  for name in unsafe_math finite_only daz_opt correctly_rounded_sqrt wavefrontsize64; do
    for stem in hip opencl "oclc_${name}_on" "oclc_${name}_off"; do put "$bitcode/$stem.bc" SAMPLE; done
  done
}

as_fedora() {
  usr=machine/usr
  mkdir -p $usr/lib64/rocm
  mv "$rocm/lib/llvm" $usr/lib64/rocm/llvm
  mv "$rocm/amdgcn" $usr/lib64/rocm/llvm/lib/clang/18/
  mv "$rocm"/lib/* $usr/lib64/
  mv "$rocm/include" "$rocm/bin" $usr/
  mv $usr/include/rocm-core/rocm_version.h $usr/include/
  rm -r machine/opt $usr/include/rocm-core
}

# A KFD node: gpu NODE GFX_TARGET_VERSION DEVICE_ID LOCATION_ID
gpu() { put "$nodes/$1/properties" 'simd_count 8' "gfx_target_version $2" "device_id $3" "location_id $4"; }

nvidia() {
  put machine/proc/driver/nvidia/version "NVRM version: NVIDIA UNIX x86_64 Kernel Module  $1  Tue"
  program machine/usr/bin/nvidia-smi "echo 'NVIDIA Sample, $2, $1'"
}
toolkit() { "$PROJECT/tests/support/stand-in-cuda" "$1" "$2"; }
installed_cuda() {
  release 2.17
  sed -i /HERMETIC/d checkout/.bazelrc
  printf '%s\n' 'build:cuda_clang --config=cuda --config=tensorrt' 'build:tensorrt --repo_env TF_NEED_TENSORRT=1' >>checkout/.bazelrc
  toolkit machine/usr/local/cuda-12.3 12030
}

# A tree that downloads its compiler, its ROCm and its CUDA rules.
newer_tree() {
  release 2.22
  sed -i /crosstool_top/d checkout/.bazelrc
  printf 'build:%s\n' 'clang_local --repo_env USE_HERMETIC_CC_TOOLCHAIN=0' \
    'rocm_base --repo_env=TF_ROCM_AMDGPU_TARGETS=gfx908' 'rocm_clang_hermetic --config=rocm_base' \
    'rocm_clang_local --config=rocm_base --config=clang_local' \
    'cuda13 --repo_env=HERMETIC_CUDA_VERSION=13.0.0 --repo_env=HERMETIC_CUDNN_VERSION=9.12.0' >>checkout/.bazelrc
  echo '"@rules_ml_toolchain//gpu/cuda:cuda_configure.bzl"' >>checkout/WORKSPACE
  put $rules/rocm_configure.bzl '_DEFAULT_ROCM_DISTRO_VERSION = "rocm_7.13.0_gfx94X"'
  put $rules/rocm/rocm_redist.bzl '"rocm_7.13.0_gfx94X": struct(),' '"rocm_7.13.0_gfx90a": struct(),'
}

# What a first build leaves in Bazel's output base.
fetched_lists() {
  ln -s "$PWD/output/execroot/main/bazel-out" checkout/bazel-out
  put output/external/rules_ml_toolchain+/gpu/cuda/cuda_redist_versions.bzl \
    'CUDA_REDIST_JSON_DICT = {' '"12.5.1": [],' '"13.0.0": [],' '"13.1.0": [],' '}' 'PTX_VERSION_DICT = {' \
    ' "clang": {' '"18": "8.3",' '"22": "9.0",' ' },' ' "cuda": {' '"12.5": "8.5",' '"13.0": "9.0",' ' },' '}'
}

android() {
  put ndk/source.properties 'Pkg.Revision = 21.4.7'
  mkdir -p sdk/platforms/android-9 sdk/platforms/android-30 sdk/build-tools/9.0.0 sdk/build-tools/30.0.3
  variable TF_SET_ANDROID_WORKSPACE=1 "ANDROID_NDK_HOME=$PWD/ndk" "ANDROID_SDK_HOME=$PWD/sdk"
}

# A machine on which nothing is wrong.
healthy() {
  mkdir -p home site/pip site/setuptools site/wheel include
  touch include/avxvnniintrin.h include/avx512fp16intrin.h include/avxvnniint8intrin.h include/zlib.h
  compiler bin/clang-18
  compiler bin/gcc family=gcc major=12
  python bin/python3 3.11.4
  program bin/bazel 'echo "bazel 6.5.0"'
  for tool in bin/python bin/ld.gold bin/ld.lld system/python3 system/patchelf; do program $tool; done
  put machine/etc/os-release ID=debian
  touch answers variables host
}

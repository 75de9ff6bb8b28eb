"""A toolkit as NVIDIA's installer leaves it, given to a checkout that would download CUDA."""

import test_cuda_sources
from lab import slow


class InstalledToolkit(test_cuda_sources.CudaCase):
    def places(self):
        return {"cuda.path": self.toolkit, "cuda.cudnn_path": self.root / "usr/local/cudnn"}

    @slow
    def test_kernels_compile_through_the_root_of_links(self):
        self.open_cuda("2.19")
        self.check_kernel("nvcc", "gcc")
        self.assertRegex(self.rc(), r"LOCAL_CUDA_PATH=.*/\.tfconf/root-")
        self.check_kernel("clang", "clang")

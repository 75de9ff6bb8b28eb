#pragma once

#include "model/checks/checks.h"

check check_cuda_files;

#pragma once

#include <cerrno>
#include <string>

namespace gomoku::os {

/// Why a system call failed, in words.
std::string system_reason(int code = errno);

}  // namespace gomoku::os

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>

namespace gomoku::os {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values by which Windows says that it failed.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

inline std::string from_wide(std::wstring_view wide, UINT code_page) {
    std::string text(4 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        ::WideCharToMultiByte(code_page, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                              static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

inline std::string to_utf8(std::wstring_view wide) {
    return from_wide(wide, CP_UTF8);
}

/// Empty if `flags` make it refuse the bytes.
inline std::wstring to_wide(std::string_view bytes, UINT code_page = CP_UTF8, DWORD flags = 0) {
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(code_page, flags, bytes.data(),
                                                               static_cast<int>(bytes.size()), wide.data(),
                                                               static_cast<int>(wide.size()))));
    return wide;
}

}  // namespace gomoku::os

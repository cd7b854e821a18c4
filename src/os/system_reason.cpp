#include "gomoku/os/system_reason.hpp"

#include <system_error>

#include "gomoku/base/translation.hpp"

namespace gomoku::os {

// The system's own texts do not follow the window's language, so the common ones are repeated here.
std::string system_reason(int code) {
    switch (code) {
        case ENOENT: return tr("No such file or directory");
        case EACCES: return tr("Permission denied");
        case EPERM: return tr("Operation not permitted");
        case ENOSPC: return tr("No space left on device");
#ifdef EDQUOT
        case EDQUOT: return tr("Disk quota exceeded");
#endif
        case EROFS: return tr("Read-only file system");
        case ENOTDIR: return tr("Not a directory");
        case EISDIR: return tr("Is a directory");
        case EEXIST: return tr("File exists");
        case ENAMETOOLONG: return tr("File name too long");
        case EFBIG: return tr("File too large");
        case ELOOP: return tr("Too many levels of symbolic links");
        case EMFILE: return tr("Too many open files");
        case EIO: return tr("Input/output error");
        case ENOEXEC: return tr("Exec format error");
        case EINVAL: return tr("Invalid argument");
        default: return std::generic_category().message(code);
    }
}

}  // namespace gomoku::os

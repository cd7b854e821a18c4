#include "gomoku/records/lz4.hpp"

#include <array>
#include <memory>

#include <lz4frame.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::records {

bool is_lz4(std::string_view bytes) {
    return bytes.starts_with("\x04\x22\x4D\x18");
}

std::string unpacked_lz4(std::string_view bytes, std::size_t limit) {
    LZ4F_dctx* context = nullptr;
    if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0) throw std::bad_alloc();
    const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> closer(
        context, LZ4F_freeDecompressionContext);
    std::string plain;
    std::array<char, std::size_t{64} << 10U> block;
    while (true) {
        std::size_t taken = bytes.size();
        std::size_t made = block.size();
        if (LZ4F_isError(LZ4F_decompress(context, block.data(), &made, bytes.data(), &taken, nullptr)) != 0)
            throw Error(tr("the packed file is damaged or cut short"));
        if (taken == 0 && made == 0) return plain;
        if (plain.size() + made > limit)
            throw Error(tr("the file unpacks to more than the limit of {megabytes} MB",
                           {{"megabytes", limit >> 20U}}));
        plain.append(block.data(), made);
        bytes.remove_prefix(taken);
    }
}

}  // namespace gomoku::records

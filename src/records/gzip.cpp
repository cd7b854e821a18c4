#include "gomoku/records/gzip.hpp"

#include <array>
#include <memory>

#include <zlib.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::records {

constexpr int kGzipWindow = 16 + MAX_WBITS;

std::string gzipped(std::string_view bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kGzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

bool is_gzipped(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B\x08");
}

std::string gunzipped(std::string_view bytes, std::size_t limit) {
    z_stream stream{};
    if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string plain;
    std::array<char, std::size_t{64} << 10U> block;
    for (int status = Z_OK;
         status != Z_STREAM_END || is_gzipped(bytes.substr(bytes.size() - stream.avail_in));) {
        if (status == Z_STREAM_END) inflateReset(&stream);  // Another member follows.
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error(tr("the packed file is damaged or cut short"));
        if (plain.size() + block.size() - stream.avail_out > limit)
            throw Error(tr("the file unpacks to more than the limit of {megabytes} MB",
                           {{"megabytes", limit >> 20U}}));
        plain.append(block.data(), block.size() - stream.avail_out);
    }
    return plain;
}

}  // namespace gomoku::records

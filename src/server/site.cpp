#include "gomoku/server/site.hpp"

#include <algorithm>
#include <array>

#include "gomoku/base/text.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::server {

std::optional<std::filesystem::path> file_in(const std::filesystem::path& site, std::string_view path) {
    const auto is_plain = [](char each) {
        return std::isalnum(static_cast<unsigned char>(each)) != 0 ||
               std::string_view("/.-_").find(each) != std::string_view::npos;
    };
    if (site.empty() || !path.starts_with('/') || !std::all_of(path.begin(), path.end(), is_plain) ||
        path.find("/.") != std::string_view::npos)
        return std::nullopt;
    std::filesystem::path file = site;
    for (const std::string_view name : split(path, "/")) file /= name;
    if (path.ends_with('/')) file /= "index.html";
    std::error_code error;
    file = std::filesystem::canonical(file, error);
    if (error || !std::filesystem::is_regular_file(file, error) || !os::is_inside(file, site))
        return std::nullopt;
    return file;
}

const char* media_type_of(const std::filesystem::path& file) {
    constexpr std::array<std::pair<const char*, const char*>, 9> kTypes{
        {{".html", "text/html; charset=utf-8"},
         {".js", "text/javascript"},
         {".css", "text/css"},
         {".wasm", "application/wasm"},
         {".json", "application/json"},
         {".webmanifest", "application/manifest+json"},
         {".png", "image/png"},
         {".otf", "font/otf"},
         {".txt", "text/plain; charset=utf-8"}}};
    for (const auto& [extension, type] : kTypes) {
        if (file.extension() == extension) return type;
    }
    return "application/octet-stream";
}

bool is_welcome(std::string_view origin, std::string_view host, std::span<const std::string> allowed) {
    const std::string page = lower_case(origin);
    return page.empty() || page == "http://" + lower_case(host) || page == "https://" + lower_case(host) ||
           std::find(allowed.begin(), allowed.end(), page) != allowed.end();
}

}  // namespace gomoku::server

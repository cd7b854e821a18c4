#include "gomoku/gui/qr_code.hpp"

#include <algorithm>
#include <cmath>

#include <qrcodegen.hpp>

namespace gomoku::gui {

namespace {

std::optional<qrcodegen::QrCode> qr_code_of(const std::string& link) {
    using qrcodegen::QrCode;
    using qrcodegen::QrSegment;
    // A camera no longer tells the modules of a larger one apart on a screen.
    constexpr int kLargestVersion = 30;
    // What follows the last `=` is mostly capitals and digits, which take less room apart.
    const std::size_t tail = link.rfind('=') + 1;
    std::vector<QrSegment> segments = QrSegment::makeSegments(link.substr(0, tail).c_str());
    for (const QrSegment& segment : QrSegment::makeSegments(link.substr(tail).c_str()))
        segments.push_back(segment);
    try {
        return QrCode::encodeSegments(segments, QrCode::Ecc::LOW, 1, kLargestVersion);
    } catch (const qrcodegen::data_too_long&) {
        return std::nullopt;
    }
}

}  // namespace

Node qr_code(const std::string& link) {
    const auto fitting = qr_code_of(link);
    if (!fitting) return {};
    Node node = ui::picture({}, [code = *fitting](Canvas& canvas, Box box, ui::WidgetState) {
        constexpr int kMargin = 4;  // In modules, as the standard asks.
        const int across = code.getSize() + 2 * kMargin;
        const double largest = std::max(440.0, 8.0 * across);
        const double pixels = std::min({box.width, box.height, largest}) * canvas.scale();
        const double side = std::max(std::floor(pixels / across), 1.0) / canvas.scale();
        const Vec corner = box.centre() - Vec{side * across / 2, side * across / 2};
        canvas.rounded({corner.x, corner.y, side * across, side * across}, side, ui::kWhite);
        for (int row = 0; row < code.getSize(); ++row) {
            for (int column = 0; column < code.getSize(); ++column) {
                if (code.getModule(column, row))
                    canvas.fill(
                        {corner.x + (column + kMargin) * side, corner.y + (row + kMargin) * side, side, side},
                        ui::kBlack);
            }
        }
    });
    node.label = tr("The link as a QR code");
    return std::move(node).named("board");
}

}  // namespace gomoku::gui

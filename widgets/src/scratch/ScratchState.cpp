#include "scratch/ScratchState.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <numeric>

namespace Flourish {
namespace {

constexpr quint32 kMagic = 0x464C5352; // "FLSR"
constexpr quint16 kVersion = 2;
constexpr qsizetype kChecksumSize = 2;
/// Applications save after each stroke. On a scratched card, the default level takes twice as long to save an
/// eighth.
constexpr int kCompressionLevel = 3;
/// No deflate stream expands further. It keeps a few bytes from claiming a huge mask.
constexpr qint64 kMostExpansion = 1032;

std::optional<Grid<std::uint8_t>> unpackMask(QSize size, const QByteArray &packed)
{
    const qint64 cells = qint64(size.width()) * size.height();
    // qUncompress() allocates whatever the first four bytes ask for.
    if (size.isEmpty() || std::max(size.width(), size.height()) > kMostRecordSide
        || cells > 2 * qint64(kMostRecordCells) || packed.size() < 4
        || qFromBigEndian<quint32>(packed.constData()) != cells || cells > kMostExpansion * packed.size())
        return std::nullopt;
    const QByteArray levels = qUncompress(packed);
    if (levels.size() != cells)
        return std::nullopt;
    Grid<std::uint8_t> mask(size);
    for (int y = 0; y < size.height(); ++y)
        std::copy_n(levels.constData() + qsizetype(y) * size.width(), size.width(), mask.row(y));
    return mask;
}

bool isShare(double value)
{
    return value >= 0 && value <= 1;
}

double clearedShareOf(const Grid<std::uint8_t> &mask)
{
    qint64 left = 0;
    for (int y = 0; y < mask.height(); ++y)
        left = std::accumulate(mask.row(y), mask.row(y) + mask.width(), left);
    return 1 - double(left) / 255 / mask.width() / mask.height();
}

} // namespace

QByteArray encodeState(const RevealState &reveal, const Grid<std::uint8_t> &mask)
{
    QByteArray levels;
    levels.reserve(qsizetype(mask.width()) * mask.height());
    for (int y = 0; y < mask.height(); ++y)
        levels.append(reinterpret_cast<const char *>(mask.row(y)), mask.width());

    QByteArray data;
    QDataStream out(&data, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << kMagic << kVersion << quint8(reveal.phase) << reveal.thresholdReached << reveal.fade
        << quint16(mask.width()) << quint16(mask.height()) << qCompress(levels, kCompressionLevel)
        << reveal.isOpen << reveal.cleared;
    out << qChecksum(data);
    return data;
}

std::optional<ScratchState> decodeState(const QByteArray &data)
{
    QDataStream in(data);
    in.setVersion(QDataStream::Qt_6_0);
    quint32 magic = 0;
    quint16 version = 0;
    in >> magic >> version;
    if (magic != kMagic || version < 1 || version > kVersion)
        return std::nullopt;

    RevealState reveal;
    quint8 phase = 0;
    quint16 width = 0;
    quint16 height = 0;
    QByteArray packed;
    quint16 checksum = 0;
    in >> phase >> reveal.thresholdReached >> reveal.fade >> width >> height >> packed;
    if (version >= 2)
        in >> reveal.isOpen >> reveal.cleared;
    in >> checksum;
    const bool isIntact = in.status() == QDataStream::Ok && in.atEnd()
                          && checksum == qChecksum(QByteArrayView(data).chopped(kChecksumSize));
    const bool isInRange =
        phase <= quint8(RevealPhase::Revealed) && isShare(reveal.fade) && isShare(reveal.cleared);
    if (!isIntact || !isInRange)
        return std::nullopt;
    reveal.phase = RevealPhase(phase);
    reveal.isOpen = reveal.isOpen || reveal.phase == RevealPhase::Revealed;

    auto mask = unpackMask({width, height}, packed);
    if (!mask)
        return std::nullopt;
    if (version == 1)
        reveal.cleared = clearedShareOf(*mask);
    return ScratchState{reveal, std::move(*mask)};
}

} // namespace Flourish

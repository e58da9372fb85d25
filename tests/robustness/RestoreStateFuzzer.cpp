// For libFuzzer. It adds a right checksum to its input, so that changes get past that check.
#include <Flourish/ScratchRevealWidget.h>

#include <QApplication>
#include <QDataStream>
#include <QIODevice>
#include <QLoggingCategory>

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's signatures
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    new QApplication(*argc, *argv);
    QLoggingCategory::setFilterRules("flourish.warning=false");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *bytes, std::size_t size)
{
    QByteArray data(reinterpret_cast<const char *>(bytes), qsizetype(size));
    const quint16 checksum = qChecksum(data);
    QDataStream(&data, QIODevice::Append) << checksum;

    Flourish::ScratchRevealWidget card;
    card.resize(24, 16);
    card.setCoverStyle(Flourish::ScratchRevealWidget::Plain);
    const QByteArray before = card.saveState();
    if (!card.restoreState(data)) {
        if (card.saveState() != before)
            qFatal("Refused data has changed the card");
        return 0;
    }
    card.scratch({0, 0}, {9, 9});
    card.advance(100);
    if (card.currentImage().isNull() || !card.restoreState(card.saveState()))
        qFatal("Accepted data has broken the card");
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

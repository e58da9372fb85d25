#include "DemoWindow.h"

#include "Pictures.h"
#include "ui_DemoWindow.h"

#include <QFileDialog>
#include <QMessageBox>

#include <algorithm>

using Flourish::EffectWidget;

namespace {

constexpr int kReadoutInterval = 1000; // ms

} // namespace

DemoWindow::DemoWindow()
    : m_ui(std::make_unique<Ui::DemoWindow>())
{
    m_ui->setupUi(this);

    m_ui->pictures->addItem(tr("Pool"), QPixmap());
    m_ui->pictures->addItem(tr("Sunset"), sunsetPicture());
    m_ui->pictures->addItem(tr("Page"), pagePicture());
    connect(m_ui->pictures, &QComboBox::currentIndexChanged, this,
            [this] { m_ui->ripple->setImage(m_ui->pictures->currentData().value<QPixmap>()); });
    connect(m_ui->openPicture, &QPushButton::clicked, this, &DemoWindow::choosePicture);
    connect(m_ui->rain, &QCheckBox::toggled, this, [this, rate = m_ui->ripple->rainRate()](bool rains) {
        m_ui->ripple->setRainRate(rains ? rate : 0);
    });

    for (const EffectWidget *effect : findChildren<EffectWidget *>())
        connect(effect, &EffectWidget::frameChanged, this, [this, effect] { countFrame(effect); });
    connect(&m_readoutTimer, &QTimer::timeout, this, &DemoWindow::showFrameRate);
}

DemoWindow::~DemoWindow() = default;

QString DemoWindow::addPicture(const QString &path)
{
    const LoadedPicture picture = loadPicture(path);
    if (picture.problem.isEmpty()) {
        m_ui->pictures->addItem(QFileInfo(path).completeBaseName(), picture.pixmap);
        m_ui->pictures->setCurrentIndex(m_ui->pictures->count() - 1);
    }
    return picture.problem;
}

void DemoWindow::choosePicture()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Picture under the water"));
    if (path.isEmpty())
        return;
    if (const QString problem = addPicture(path); !problem.isEmpty())
        QMessageBox(QMessageBox::Warning, windowTitle(), "<p>" + problem.toHtmlEscaped(), QMessageBox::Ok,
                    this)
            .exec();
}

void DemoWindow::countFrame(const QObject *effect)
{
    // The readout sleeps while the effects do.
    if (!m_readoutTimer.isActive()) {
        m_readoutTimer.start(kReadoutInterval);
        m_counting.start();
    }
    ++m_frames[effect];
}

void DemoWindow::showFrameRate()
{
    const int frames = m_frames.isEmpty() ? 0 : *std::max_element(m_frames.cbegin(), m_frames.cend());
    m_ui->frameRate->setText(
        tr("%1 frames a second").arg(qRound(frames * 1000.0 / qreal(m_counting.restart()))));
    m_frames.clear();
    if (frames == 0)
        m_readoutTimer.stop();
}

QImage DemoWindow::posedScreenshot()
{
    const QList<EffectWidget *> effects = findChildren<EffectWidget *>();
    for (EffectWidget *effect : effects) {
        effect->setFrameRate(0);
        effect->setSeed(1);
    }
    m_ui->frameRate->clear();
    setAttribute(Qt::WA_DontShowOnScreen);
    show();
    QCoreApplication::processEvents();

    const auto within = [](const QWidget *widget, qreal x, qreal y) {
        return QPointF(x * widget->width(), y * widget->height());
    };
    const QList<QPointF> stroke{{0.2, 0.5},   {0.42, 0.27}, {0.27, 0.66},
                                {0.56, 0.29}, {0.42, 0.7},  {0.68, 0.36}};
    for (qsizetype i = 1; i < stroke.size(); ++i) {
        m_ui->card->scratch(within(m_ui->card, stroke[i - 1].x(), stroke[i - 1].y()),
                            within(m_ui->card, stroke[i].x(), stroke[i].y()));
    }
    m_ui->ripple->addDrop(within(m_ui->ripple, 0.38, 0.45));
    m_ui->ripple->advance(250);
    m_ui->ripple->addDrop(within(m_ui->ripple, 0.66, 0.6));
    m_ui->particleText->advance(780);
    for (EffectWidget *effect : effects)
        effect->advance(450);
    return grab().toImage();
}

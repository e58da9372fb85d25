#include "Gallery.h"

#include "Pictures.h"
#include "editor/CppWriter.h"
#include "editor/Inspector.h"
#include "editor/Properties.h"
#include "scenes/Overview.h"
#include "ui_Gallery.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScrollBar>
#include <QShortcut>
#include <QTimer>

using Flourish::EffectWidget;

namespace {

QPalette themePalette(bool dark)
{
    QPalette palette(dark ? QColor(44, 46, 54) : QColor(250, 250, 252),
                     dark ? QColor(20, 21, 26) : QColor(240, 241, 244));
    palette.setColor(QPalette::Base, dark ? QColor(50, 53, 63) : QColor(Qt::white));
    palette.setColor(QPalette::Highlight, QColor(44, 120, 232));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(132, 136, 148));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, dark ? QColor(226, 228, 234) : QColor(28, 30, 36));
        palette.setColor(QPalette::Disabled, role, dark ? QColor(100, 104, 116) : QColor(184, 187, 196));
    }
    return palette;
}

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

Gallery::Gallery(const Scene &first)
    : m_ui(std::make_unique<Ui::Gallery>())
{
    m_ui->setupUi(this);
    m_ui->scenes->viewport()->setAutoFillBackground(false);
    listScenes();
    connect(m_ui->scenes, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        showScene(*findScene(item->data(Qt::UserRole).toString()));
    });
    connect(m_ui->dark, &QCheckBox::clicked, this, &Gallery::setDark);
    connect(m_ui->saveFrame, &QPushButton::clicked, this, &Gallery::saveFrame);
    connect(m_ui->openPicture, &QPushButton::clicked, this, [this] {
        if (const QString path = askForPicture(this); !path.isEmpty())
            showProblem(this, showPicture(path));
    });
    connect(m_ui->copyCode, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            m_effect ? cppFor(*m_effect) : "#include <Flourish/Transitions.h>\n\n" + m_scene->code);
        confirm(tr("The code is on the clipboard."));
    });
    const auto toggleFullScreen = [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); };
    connect(m_ui->fullScreen, &QPushButton::clicked, this, toggleFullScreen);
    new QShortcut(Qt::Key_F11, this, this, toggleFullScreen);
    new QShortcut(Qt::Key_Escape, this, this,
                  [this] { setWindowState(windowState() & ~Qt::WindowFullScreen); });
    showScene(first);
}

Gallery::~Gallery()
{
    delete m_ui->inspector->takeWidget();
}

void Gallery::listScenes()
{
    QString group;
    for (const Scene &scene : allScenes()) {
        if (std::exchange(group, scene.group) != scene.group) {
            auto *heading = new QListWidgetItem(group.toUpper(), m_ui->scenes);
            QFont small = font();
            small.setBold(true);
            small.setPointSizeF(small.pointSizeF() * 0.85);
            heading->setFont(small);
            heading->setForeground(themePalette(true).placeholderText());
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            heading->setSizeHint({0, fontMetrics().height() * 3 / 2});
            heading->setFlags(Qt::NoItemFlags);
        }
        auto *item = new QListWidgetItem(scene.title, m_ui->scenes);
        item->setSizeHint({0, fontMetrics().height() + 4});
        item->setData(Qt::UserRole, scene.id);
    }
}

const Gallery::Built &Gallery::build(const Scene &scene)
{
    Built &built = m_built[scene.id];
    if (built.form)
        return built;
    built.form = scene.build();
    m_ui->stage->addWidget(built.form.get());
    if (const auto *overview = qobject_cast<Overview *>(built.form.get()))
        connect(overview, &Overview::sceneChosen, this,
                [this](const QString &id) { showScene(*findScene(id)); });
    else
        built.effect = built.form->findChild<EffectWidget *>();
    return built;
}

void Gallery::showScene(const Scene &scene)
{
    delete m_ui->inspector->takeWidget();
    if (m_form)
        m_form->hide();
    const Built &built = build(scene);
    m_scene = &scene;
    m_form = built.form.get();
    m_effect = built.effect;
    m_form->show();

    if (m_effect) {
        auto *inspector = new Inspector(*m_effect);
        m_ui->inspector->setWidget(inspector);
        m_ui->inspector->setFixedWidth(inspector->minimumSizeHint().width()
                                       + m_ui->inspector->verticalScrollBar()->sizeHint().width());
    }
    m_ui->copyCode->setEnabled(m_effect || !scene.code.isEmpty());
    m_ui->hint->setText(scene.hint);
    const QSignalBlocker blocker(m_ui->scenes);
    const QAbstractItemModel &list = *m_ui->scenes->model();
    m_ui->scenes->setCurrentIndex(
        list.match(list.index(0, 0), Qt::UserRole, scene.id, 1, Qt::MatchExactly).constFirst());
    arrangePanels();
}

QString Gallery::showPicture(const QString &path)
{
    if (auto *overview = qobject_cast<Overview *>(m_form))
        return overview->addPicture(path);
    if (!m_effect || m_effect->attachedWidget())
        return tr("This scene shows widgets, and takes no picture.");
    // Of a card's two pictures, the one to be revealed comes last.
    QList<QMetaProperty> properties = propertiesOf(*m_effect);
    properties.removeIf(
        [](const QMetaProperty &property) { return property.typeId() != QMetaType::QPixmap; });
    return loadPictureInto(*m_effect, properties.last().name(), path);
}

void Gallery::setDark(bool dark)
{
    m_ui->dark->setChecked(dark);
    QApplication::setPalette(themePalette(dark));
}

void Gallery::arrangePanels()
{
    m_ui->scenes->setVisible(!isFullScreen());
    m_ui->bar->setVisible(!isFullScreen());
    m_ui->inspector->setVisible(!isFullScreen() && m_effect);
}

void Gallery::saveFrame()
{
    const QImage frame = m_form->grab().toImage();
    QFileDialog dialog(this, tr("Save frame"), "frame.png", tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const QString problem = savePicture(frame, dialog.selectedFiles().constFirst()); problem.isEmpty())
        confirm(tr("The frame is saved."));
    else
        showProblem(this, problem);
}

void Gallery::confirm(const QString &message)
{
    m_ui->hint->setText(message);
    QTimer::singleShot(3000, this, [this] { m_ui->hint->setText(m_scene->hint); });
}

void Gallery::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        arrangePanels();
    QWidget::changeEvent(event);
}

void Gallery::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void Gallery::dropEvent(QDropEvent *event)
{
    // Never a move, after which a file manager would delete the picture.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    showProblem(this, showPicture(droppedFile(*event)));
}

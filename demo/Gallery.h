#pragma once

#include "scenes/Scenes.h"

#include <Flourish/EffectWidget.h>

#include <map>
#include <memory>

namespace Ui {
class Gallery;
}

/// The demo's window: a list of scenes, the chosen one, and an editor for its effect.
class Gallery : public QWidget
{
    Q_OBJECT

public:
    explicit Gallery(const Scene &first);
    ~Gallery() override;

    void showScene(const Scene &scene);
    QWidget &form() const { return *m_form; }
    /// Gives it to the scene's effect. Returns what went wrong, if anything.
    QString showPicture(const QString &path);
    void setDark(bool dark);

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Built
    {
        std::unique_ptr<QWidget> form;
        Flourish::EffectWidget *effect = nullptr;
    };

    void listScenes();
    const Built &build(const Scene &scene);
    void arrangePanels();
    void confirm(const QString &message);
    void saveFrame();

    const std::unique_ptr<Ui::Gallery> m_ui;
    /// A scene keeps its settings while others are shown. Hidden, it costs no time.
    std::map<QString, Built> m_built;
    const Scene *m_scene = nullptr;
    QWidget *m_form = nullptr;
    Flourish::EffectWidget *m_effect = nullptr; ///< null unless the scene has one lasting effect
};

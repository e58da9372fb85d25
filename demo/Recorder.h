#pragma once

#include "scenes/Scenes.h"

/// Plays a scene off the screen, the same way on every run.
class Recorder
{
public:
    /// `form` was built from `scene`, and has not been painted yet.
    Recorder(const Scene &scene, QWidget &form);

    void playUntil(qreal milliseconds);

private:
    const Scene &m_scene;
    QWidget &m_form;
    qreal m_time = 0;
};

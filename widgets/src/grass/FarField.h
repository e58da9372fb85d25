#pragma once

#include "raster/Color.h"
#include "raster/Surface.h"

namespace Flourish {

/// More grass behind the last layer, too far away to be seen moving. It keeps the sky from showing
/// between the roots of a dense field.
class FarField
{
public:
    struct Look
    {
        QSize size; ///< in frame pixels; it stands on the bottom edge
        qreal scale = 1;
        float opacity = 0;
        Color root;
        Color tip;

        bool operator==(const Look &) const = default;
    };

    void prepare(const Look &look);

    /// Rows are counted upward from the ground.
    bool hides(int row) const { return row < m_opaqueRows; }
    void drawRow(int row, QRgb *out) const;

private:
    Look m_look;
    Surface m_rows;
    int m_opaqueRows = 0;
};

} // namespace Flourish

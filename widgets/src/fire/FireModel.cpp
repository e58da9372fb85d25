#include "fire/FireModel.h"

#include "raster/Bands.h"

namespace Flourish {
namespace {

/// Seconds from the fuel to the tips for flames of kReferenceReach logical pixels. Smaller flames are
/// quicker.
constexpr float kJourneyTime = 0.72F;
constexpr float kReferenceReach = 300;
constexpr float kJourneyExponent = 0.2F;

/// The share of the way to a new intensity or wind that one step covers.
constexpr float kIntensityEasing = 0.2F;
constexpr float kWindEasing = 0.1F;
constexpr float kIgnitionSeconds = 0.8F;
/// Cells sideways for each cell upward at full wind.
constexpr float kFullLean = 1.25F;
/// Flames lower than this many cells fade instead of shrinking.
constexpr float kLeastReach = 3;
/// Journeys after which nothing is left of earlier flames.
constexpr double kWarmUpJourneys = 1.25;
constexpr double kSettlingTime = 1500; // ms

constexpr int kCostPerCell = 8;
constexpr std::size_t kMostStirs = 12;
constexpr float kStirDecay = 0.88F; // per step

} // namespace

void FireModel::setGrid(const FireGrid &grid, FuelGrid fuel)
{
    for (FlameSheet &sheet : m_sheets)
        sheet.resize(grid.size);
    if (grid.size != m_grid.size) {
        const float factorY = float(grid.size.height()) / float(std::max(m_grid.size.height(), 1));
        m_sparks.rescale(float(grid.size.width()) / float(std::max(m_grid.size.width(), 1)), factorY);
        m_draft.reach = std::max(m_draft.reach * factorY, kLeastReach);
    }
    m_grid = grid;
    m_fuel = std::move(fuel);
    m_unsettled = kSettlingTime;
}

void FireModel::configure(const FireSettings &settings)
{
    if (std::exchange(m_settings, settings) != settings)
        m_unsettled = kSettlingTime;
}

void FireModel::restart(Random random)
{
    m_random = random;
    m_steps = {};
    m_draft = {};
    warmUp();
}

void FireModel::restartAir(Random random)
{
    m_random = random;
    m_steps = {};
    coolDown();
    stepDraft();
}

void FireModel::advanceAir(double milliseconds)
{
    m_steps.advance(milliseconds, [this] { stepDraft(); });
}

void FireModel::sweep()
{
    m_isSwept = true;
    const qint64 cells = qint64(m_grid.size.width()) * m_grid.size.height();
    forEachTask(kFlameSheets, kFlameSheets * cells * kCostPerCell,
                [this](int i) { m_sheets[std::size_t(i)].sweep(m_draft, m_fuel); });
}

void FireModel::coolDown()
{
    m_draft = {};
    m_draft.wind = m_settings.wind * kFullLean;
    m_heightRatio = m_settings.heightRatio * m_settings.intensity;
    m_ignition = m_settings.burning ? 1 : 0;
    for (std::size_t i = 0; i < m_sheets.size(); ++i)
        m_sheets[i].restart(m_random[std::int64_t(i)]);
    m_sparks.restart(m_random[-1]);
}

/// Lights the fire anew in the past, and lets it burn up to the present.
void FireModel::warmUp()
{
    const Draft present = m_draft;
    coolDown();
    stepDraft();
    const int steps = qCeil(kWarmUpJourneys / m_draft.age);
    m_draft.age = present.age - steps * m_draft.age;
    m_draft.risen = present.risen - steps * m_draft.risen;
    for (int i = 0; i < steps && isAlight(); ++i)
        step();
    m_unsettled = 0;
}

void FireModel::advance(double milliseconds)
{
    m_unsettled -= milliseconds;
    m_steps.advance(milliseconds, [this] {
        if (isAlight())
            step();
    });
}

bool FireModel::settle()
{
    if (m_unsettled <= 0)
        return false;
    warmUp();
    return true;
}

void FireModel::stir(QPointF from, QPointF to)
{
    const QRectF nearby = QRectF(QPointF(), m_grid.size).adjusted(-1, -1, 1, 1);
    if (!isAlight() || !nearby.contains(to))
        return;
    const float radius = std::max(0.3F * m_draft.reach, 6.0F);
    std::vector<Stir> &stirs = m_draft.stirs;
    // Moves within one step add up, so that the mouse's report rate does not matter.
    if (stirs.empty()
        || std::hypot(stirs.back().x - float(to.x()), stirs.back().y - float(to.y())) > radius / 4)
        stirs.push_back({float(to.x()), float(to.y()), 0, 0, radius});
    if (stirs.size() > kMostStirs)
        stirs.erase(stirs.begin());
    const float fastest = radius / 6;
    const QPointF push = (to - from) * 0.3;
    stirs.back().speedX = std::clamp(stirs.back().speedX + float(push.x()), -fastest, fastest);
    stirs.back().speedY = std::clamp(stirs.back().speedY + float(push.y()), -fastest, fastest);
}

bool FireModel::isAlight() const
{
    return (m_settings.burning && m_settings.intensity > 0) || m_draft.fuel > 0 || hotRows() > 0
           || !sparks().empty();
}

int FireModel::hotRows() const
{
    int rows = 0;
    for (const FlameSheet &sheet : m_sheets)
        rows = std::max(rows, sheet.hotRows());
    return rows;
}

void FireModel::step()
{
    stepDraft();
    stepSheets();
    m_sparks.step(m_draft, m_settings.sparks, m_sheets.front().after(), m_sheets.front().hotRows());
}

void FireModel::stepDraft()
{
    m_heightRatio =
        approach(m_heightRatio, m_settings.heightRatio * m_settings.intensity, kIntensityEasing, 1e-3F);
    m_ignition =
        saturate(m_ignition + (m_settings.burning ? 1.0F : -1.0F) * FixedSteps::kSeconds / kIgnitionSeconds);
    const float wanted = m_heightRatio * smoothStep(0, 1, m_ignition) * m_grid.headroom;
    const float reach = std::max(wanted, kLeastReach);
    const float journeyTime =
        kJourneyTime * std::pow(reach * m_grid.logicalCellSize() / kReferenceReach, kJourneyExponent);

    Draft &draft = m_draft;
    draft.base = m_grid.fuelTop;
    draft.climb = m_grid.climb;
    // The flames are stretched along with the reach: new heat alone would take too long to get there.
    draft.stretch = reach / std::exchange(draft.reach, reach);
    draft.rise = reach * FixedSteps::kSeconds / journeyTime;
    draft.wind = approach(draft.wind, m_settings.wind * kFullLean, kWindEasing, 1e-3F);
    draft.turbulence = m_settings.turbulence;
    draft.fuel = saturate(wanted / std::min(kLeastReach, m_settings.heightRatio * m_grid.headroom));
    draft.risen += double(draft.rise);
    draft.age += double(FixedSteps::kSeconds / journeyTime);

    for (Stir &stir : draft.stirs) {
        stir.y += draft.riseAt(stir.y) / 2;
        stir.speedX *= kStirDecay;
        stir.speedY *= kStirDecay;
    }
    std::erase_if(draft.stirs, [](const Stir &stir) { return std::hypot(stir.speedX, stir.speedY) < 0.05F; });
}

void FireModel::stepSheets()
{
    struct Task
    {
        FlameSheet *sheet;
        int first;
        int last;
    };
    std::vector<Task> tasks;
    for (FlameSheet &sheet : m_sheets) {
        const int rows = sheet.beginStep(m_draft);
        for (int first = 0; first < rows; first += kBandHeight)
            tasks.push_back({&sheet, first, std::min(first + kBandHeight, rows) - 1});
    }
    forEachTask(int(tasks.size()), std::ssize(tasks) * kBandHeight * m_grid.size.width() * kCostPerCell,
                [&](int i) {
                    const Task &task = tasks[std::size_t(i)];
                    task.sheet->stepRows(m_draft, m_fuel, task.first, task.last);
                });
    for (FlameSheet &sheet : m_sheets)
        sheet.endStep();
}

} // namespace Flourish

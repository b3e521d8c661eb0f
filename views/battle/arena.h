#pragma once

#include "views/battle/match.h"

#include <QPixmap>
#include <QPointer>
#include <QWidget>

namespace plotloom {

/// Shows a match and plays it by mouse and keyboard. A card may be laid over its middle.
class Arena : public QWidget {
public:
    Arena();

    /// Null leaves the landscape empty.
    void setMatch(Match* match);
    const Match* match() const { return m_match; }
    /// Takes it over in place of the last. Null shows none.
    void setCard(QWidget* card);

    // Where to click, in pixels.
    QPoint enemyCentre(int place) const;
    QPoint spellCentre(int placeInHand) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QTransform stageToPixels() const;
    int enemyAt(QPointF pixel) const;
    int spellAt(QPointF pixel) const;
    void follow();
    void goOn();
    void placeCard();

    QPointer<Match> m_match;
    QWidget* m_card = nullptr;
    int m_hoveredSpell = noIndex;
    QTimer m_frames;
    QElapsedTimer m_clock;
    QPixmap m_landscape;
    double m_journey = 0;
};

} // namespace plotloom

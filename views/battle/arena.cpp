#include "views/battle/arena.h"

#include "views/battle/figures.h"
#include "views/battle/scene.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>

namespace plotloom {

Arena::Arena()
{
    setObjectName("arena");
    setAccessibleName(Tr::tr("The battlefield"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(480, 280);
    m_clock.start();
    m_frames.setInterval(25);
    connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void Arena::setMatch(Match* match)
{
    m_match = match;
    if (match) {
        connect(match, &Match::changed, this, &Arena::follow);
    }
    follow();
}

/// Only a fight is animated, so that a studio left open costs nothing.
void Arena::follow()
{
    const bool isFighting = m_match && (m_match->phase() == Match::Phase::Choosing ||
                                        m_match->phase() == Match::Phase::Resolving);
    if (isFighting) {
        m_frames.start();
        setAccessibleDescription(Scene(*m_match, 0).commentary());
    } else {
        m_frames.stop();
    }
    update();
}

void Arena::setCard(QWidget* card)
{
    // The focus stays with the game, but is never taken from the controls around it.
    const QWidget* focus = window()->focusWidget();
    const bool hadFocus = focus == this || isAncestorOf(focus);
    if (hadFocus) {
        setFocus();
    }
    if (QWidget* last = std::exchange(m_card, card)) {
        last->hide();
        last->deleteLater();
    }
    if (card) {
        card->setParent(this);
        card->show();
        placeCard();
        if (hadFocus) {
            card->setFocus();
        }
    }
}

void Arena::placeCard()
{
    if (!m_card) {
        return;
    }
    const QRect room = stageToPixels().mapRect(QRect(285, 62, 390, 355));
    const int across = std::clamp(room.width(), 340, 460);
    const int down = std::min(m_card->heightForWidth(across), height());
    m_card->setGeometry(room.center().x() - across / 2,
                        std::clamp(room.center().y() - down / 2, 0, height() - down), across, down);
}

QTransform Arena::stageToPixels() const
{
    const double scale = std::min(width() / Scene::stage.width(), height() / Scene::stage.height());
    return {scale,
            0,
            0,
            scale,
            (width() - scale * Scene::stage.width()) / 2,
            (height() - scale * Scene::stage.height()) / 2};
}

QPoint Arena::enemyCentre(int place) const
{
    return stageToPixels().map(Scene(*m_match, 0).enemyArea(place).center()).toPoint();
}

QPoint Arena::spellCentre(int placeInHand) const
{
    return stageToPixels().map(Scene(*m_match, 0).spellArea(placeInHand).center()).toPoint();
}

int Arena::enemyAt(QPointF pixel) const
{
    const Scene scene(*m_match, 0);
    for (int place = 0; place < std::ssize(scene.shownBattle().enemyHealth()); ++place) {
        if (scene.shownBattle().enemyHealth()[place] > 0 &&
            stageToPixels().mapRect(scene.enemyArea(place)).contains(pixel)) {
            return place;
        }
    }
    return noIndex;
}

int Arena::spellAt(QPointF pixel) const
{
    const Scene scene(*m_match, 0);
    for (int place = 0; place < std::ssize(scene.shownBattle().hand()); ++place) {
        if (stageToPixels().mapRect(scene.spellArea(place)).contains(pixel)) {
            return place;
        }
    }
    return noIndex;
}

void Arena::paintEvent(QPaintEvent* /*event*/)
{
    const double journey =
        m_match ? double(m_match->run().battleNumber()) / double(m_match->run().battles().size()) : 0;
    const QSize pixels = size() * devicePixelRatio();
    if (std::exchange(m_journey, journey) != journey || m_landscape.size() != pixels) {
        m_landscape = QPixmap(pixels);
        m_landscape.setDevicePixelRatio(devicePixelRatio());
        m_landscape.fill(figures::night);
        QPainter painter(&m_landscape);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(stageToPixels());
        figures::drawLandscape(painter, stageToPixels().inverted().mapRect(QRectF(rect())), Scene::horizon,
                               journey);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_landscape);
    if (m_match) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setTransform(stageToPixels());
        Scene(*m_match, double(m_clock.elapsed()) / 1000 + 1).draw(painter, m_hoveredSpell);
    }
}

void Arena::resizeEvent(QResizeEvent* /*event*/)
{
    placeCard();
}

void Arena::mouseMoveEvent(QMouseEvent* event)
{
    const bool isPlaying = m_match && !m_match->isWatched() && m_frames.isActive();
    m_hoveredSpell = isPlaying ? spellAt(event->position()) : noIndex;
    const bool isOverSomething =
        isPlaying && (m_hoveredSpell != noIndex || enemyAt(event->position()) != noIndex);
    setCursor(isOverSomething ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Arena::mousePressEvent(QMouseEvent* event)
{
    if (!m_match || event->button() != Qt::LeftButton) {
        return;
    }
    if (m_card) {
        m_card->setFocus();
    } else if (const int enemy = enemyAt(event->position()); enemy != noIndex) {
        m_match->aim(enemy);
    } else if (const int spell = spellAt(event->position()); spell != noIndex) {
        m_match->cast(spell);
    } else {
        m_match->proceed();
    }
}

/// Presses the card's button, or cuts short the showing of a turn.
void Arena::goOn()
{
    if (!m_card) {
        m_match->proceed();
    } else if (auto* button = qobject_cast<QAbstractButton*>(
                   m_card->isAncestorOf(focusWidget()) ? focusWidget() : m_card->focusProxy())) {
        button->click();
    }
}

void Arena::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (!m_match || event->isAutoRepeat()) {
        QWidget::keyPressEvent(event);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        m_match->cast(key - Qt::Key_1);
    } else if (key == Qt::Key_Left || key == Qt::Key_Up) {
        m_match->aimBeside(-1);
    } else if (key == Qt::Key_Right || key == Qt::Key_Down) {
        m_match->aimBeside(1);
    } else if (key == Qt::Key_Escape || key == Qt::Key_P) {
        m_match->pause();
    } else if (key == Qt::Key_Space || (m_card && (key == Qt::Key_Return || key == Qt::Key_Enter))) {
        // Enter has no use in a fight, so that it can confirm an answer after one.
        goOn();
    } else {
        event->ignore();
    }
}

// Turns are not lost while the player is elsewhere.
void Arena::hideEvent(QHideEvent* /*event*/)
{
    if (m_match) {
        m_match->pause();
    }
}

void Arena::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow() && m_match && !m_match->isWatched()) {
        m_match->pause();
    }
    QWidget::changeEvent(event);
}

} // namespace plotloom

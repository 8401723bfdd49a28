#pragma once

#include <QFont>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>
#include <memory>
#include <vector>

#include "app/reports/request.h"

namespace layon::reports {

// Lengths are in dots, four to the point, since a font's size is a whole number of them.
inline constexpr double point = 4;

QFont sansFont(double points, bool bold = false);
QFont serifFont(double points, bool bold = false);

struct Cell {
    QString text;
    QFont font;
    double x = 0;
    double width = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
};

// Cells side by side, wrapped to their widths, whose lines share their baselines.
class Band {
public:
    explicit Band(const std::vector<Cell>& cells);

    int lines() const { return m_lines; }
    double lineHeight() const { return m_lineHeight; }
    double height() const { return m_lines * m_lineHeight; }
    void drawLine(QPainter& painter, int line, double top) const;

private:
    std::vector<std::unique_ptr<QTextLayout>> m_layouts;
    int m_lines = 1;
    double m_lineHeight = 0;
};

// A PDF that is written from the top down. Each page has a foot with its number.
class Pages {
public:
    Pages(QIODevice& output, Paper paper, const QString& title, QString foot);

    QPainter& painter() { return m_painter; }
    double width() const { return m_writer.width(); }
    int number() const { return m_number; }
    double y() const { return m_y; }
    double roomLeft() const { return bottom() - m_y; }

    void advance(double height) { m_y += height; }
    void turn();

    // Turns the page unless that much still fits on it, or would fit on none. True if it did.
    bool makeRoom(double height);

    // It runs on over as many pages as it needs.
    void write(const Band& band);
    void rule(const QColor& colour, double thickness);

private:
    double bottom() const { return m_writer.height() - 22 * point; }
    void writeFoot();

    QPdfWriter m_writer;
    QPainter m_painter;
    QString m_foot;
    int m_number = 1;
    double m_y = 0;
};

}  // namespace layon::reports

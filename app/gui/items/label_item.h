#pragma once

#include <optional>

#include "app/art/lettering.h"
#include "app/gui/items/picture_item.h"

namespace layon::gui {

// What PlainLabel.qml is made of. Qt's Text lays itself out again for each property that is set, and paints letter by
// letter in each frame. This is laid out once, and is one image.
class LabelItem : public layon::gui::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(bool isMarkup MEMBER m_isMarkup WRITE setIsMarkup NOTIFY textChanged)
    Q_PROPERTY(QString plainText READ plainText NOTIFY textChanged)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY colorChanged)

    Q_PROPERTY(int size MEMBER m_size NOTIFY sizeChanged)
    // To fit its width, its lines and any height that it is given. It is then cut short, as is any that has too many
    // lines.
    Q_PROPERTY(bool shrinks MEMBER m_shrinks NOTIFY sizeChanged)
    Q_PROPERTY(int leastSize MEMBER m_leastSize NOTIFY leastSizeChanged)
    Q_PROPERTY(int legibleSize MEMBER m_legibleSize NOTIFY leastSizeChanged)  // It is never smaller, whatever is asked.
    Q_PROPERTY(int maximumLineCount MEMBER m_mostLines NOTIFY maximumLineCountChanged)
    Q_PROPERTY(bool serif MEMBER m_isSerif NOTIFY serifChanged)

    // No binding depends on these, so they share a signal.
    Q_PROPERTY(bool bold MEMBER m_isBold NOTIFY styleChanged)
    Q_PROPERTY(bool heavy MEMBER m_isHeavy NOTIFY styleChanged)
    Q_PROPERTY(bool italic MEMBER m_isItalic NOTIFY styleChanged)
    Q_PROPERTY(bool capitals MEMBER m_isInCapitals NOTIFY styleChanged)
    Q_PROPERTY(bool struckOut MEMBER m_isStruckOut NOTIFY styleChanged)
    Q_PROPERTY(double tracking MEMBER m_tracking NOTIFY styleChanged)
    Q_PROPERTY(double lineHeight MEMBER m_lineHeight NOTIFY styleChanged)
    Q_PROPERTY(int horizontalAlignment MEMBER m_across NOTIFY styleChanged)
    Q_PROPERTY(int verticalAlignment MEMBER m_down NOTIFY styleChanged)
    Q_PROPERTY(double leftPadding MEMBER m_leftPadding NOTIFY styleChanged)
    Q_PROPERTY(double topPadding MEMBER m_topPadding NOTIFY styleChanged)
    Q_PROPERTY(double rightPadding MEMBER m_rightPadding NOTIFY styleChanged)
    Q_PROPERTY(double bottomPadding MEMBER m_bottomPadding NOTIFY styleChanged)

    Q_PROPERTY(QRectF content MEMBER m_content NOTIFY laidOut)  // Where the words lie.
    Q_PROPERTY(int shownSize READ shownSize NOTIFY laidOut)
    Q_PROPERTY(int lineCount READ lineCount NOTIFY laidOut)
    Q_PROPERTY(bool truncated READ isTruncated NOTIFY laidOut)

public:
    using PictureItem::PictureItem;

    void setText(const QString& text);
    void setIsMarkup(bool isMarkup);
    QString plainText() const { return m_words.text; }
    int shownSize() const { return m_lettering ? m_lettering->size() : 0; }
    int lineCount() const { return m_lettering ? m_lettering->lineCount() : 0; }
    bool isTruncated() const { return m_lettering && m_lettering->isCutShort(); }

signals:
    void textChanged();
    void colorChanged();
    void sizeChanged();
    void leastSizeChanged();
    void maximumLineCountChanged();
    void serifChanged();
    void styleChanged();
    void laidOut();

private:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    Picture picture(double density) override;

    void readText();
    void change();
    void layOut();
    art::Copy copy() const;

    QString m_text;
    bool m_isMarkup = false;
    QColor m_colour;
    int m_size = 18;
    bool m_shrinks = false;
    int m_leastSize = 0;
    int m_legibleSize = 1;
    int m_mostLines = std::numeric_limits<int>::max();
    bool m_isSerif = false;
    bool m_isBold = false;
    bool m_isHeavy = false;
    bool m_isItalic = false;
    bool m_isInCapitals = false;
    bool m_isStruckOut = false;
    double m_tracking = 0;
    double m_lineHeight = 1;
    int m_across = Qt::AlignLeft;
    int m_down = Qt::AlignTop;
    double m_leftPadding = 0;
    double m_topPadding = 0;
    double m_rightPadding = 0;
    double m_bottomPadding = 0;

    art::Words m_words;
    std::optional<art::Lettering> m_lettering;
    QRectF m_content;
    bool m_isLaidOut = false;
};

}  // namespace layon::gui

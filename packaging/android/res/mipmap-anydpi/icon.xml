<?xml version="1.0" encoding="utf-8"?>
<!-- The launcher cuts its own shape out of the middle, so the drawing stands well inside a ground of its colour. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background>
        <color android:color="#14171F" />
    </background>
    <foreground>
        <inset android:drawable="@drawable/emblem" android:inset="23%" />
    </foreground>
</adaptive-icon>

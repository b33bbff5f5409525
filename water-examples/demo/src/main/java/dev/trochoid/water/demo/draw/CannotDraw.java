package dev.trochoid.water.demo.draw;

/** This machine cannot draw what was asked. The message is for the user, and needs no stack trace. */
public final class CannotDraw extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CannotDraw(String message) {
        super(message);
    }
}

package org.fovea.live.internal.store;

import java.sql.SQLException;

/** SQLite refused something. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int IO_ERROR = 10;
    private static final int FULL = 13;

    private final int code;

    StoreException(SQLException cause) {
        super(cause.getMessage(), cause);
        this.code = cause.getErrorCode() & 0xFF;
    }

    boolean isDiskFault() {
        return code == FULL || code == IO_ERROR;
    }
}

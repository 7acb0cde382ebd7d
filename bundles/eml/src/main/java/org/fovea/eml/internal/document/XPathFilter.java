package org.fovea.eml.internal.document;

import java.util.Map;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.observation.ObservationWriter;
import org.fovea.eml.internal.xml.Dom;
import org.fovea.eml.internal.xml.Element;
import org.jaxen.BaseXPath;
import org.jaxen.FunctionContext;
import org.jaxen.JaxenException;
import org.jaxen.JaxenHandler;
import org.jaxen.JaxenRuntimeException;
import org.jaxen.UnresolvableException;
import org.jaxen.XPathFunctionContext;
import org.jaxen.saxpath.SAXPathException;
import org.jaxen.saxpath.base.XPathReader;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/** XPath 1.0 on an event's message, with the standard functions only and a counted budget. Any thread. */
final class XPathFilter implements PatternDocument.Gate {
    private static final int MAX_LENGTH = 4000;
    private static final int MAX_DEPTH = 32;
    private static final int MAX_OPERATIONS = 500;
    private static final FunctionContext FUNCTIONS = new XPathFunctionContext(false);

    private final String expression;
    private final Map<String, String> prefixes;
    private final SourcePosition position;

    /** The events of an array follow each other, and share their message. */
    private volatile @Nullable Verdict last;

    private record Verdict(String message, boolean admitted) {}

    XPathFilter(Element content) {
        expression = content.simpleText();
        prefixes = content.prefixes();
        prefixes.remove("");
        prefixes.put("xml", "http://www.w3.org/XML/1998/namespace");
        position = content.position();
        if (expression.length() > MAX_LENGTH) {
            throw content.error("too-large", "an XPath may have at most " + MAX_LENGTH + " characters");
        }
        try {
            XPathReader reader = new XPathReader();
            reader.setXPathHandler(new Check());
            reader.parse(expression);
        } catch (SAXPathException | JaxenRuntimeException e) {
            throw content.error(
                    "bad-xpath", "the XPath " + Element.quote(expression) + " is faulty: " + e.getMessage());
        }
    }

    @Override
    public boolean admits(Event event, long time, Problems problems) {
        String message = event.message().isPresent() ? event.message().xml() : ObservationWriter.write(event);
        Verdict known = last;
        if (known == null || !known.message().equals(message)) {
            try {
                Node root = Dom.parse(message).orElse(null);
                known = new Verdict(message, root != null && holds(root, message.length()));
                last = known;
            } catch (JaxenException | JaxenRuntimeException e) {
                problems.error(position, "the XPath failed: " + e.getMessage());
                return false;
            }
        }
        return known.admitted();
    }

    private boolean holds(Node root, int length) throws JaxenException {
        BaseXPath path = new BaseXPath(expression, new CountingNavigator(length));
        path.setFunctionContext(FUNCTIONS);
        path.setNamespaceContext(prefixes::get);
        Object result = path.evaluate(root);
        return org.jaxen.function.BooleanFunction.evaluate(result, path.getNavigator());
    }

    /** Finds at once what would otherwise fail with the first message. */
    private final class Check extends JaxenHandler {
        private int depth;
        private int operations;

        @Override
        public void startPathExpr() {
            limit(++depth, MAX_DEPTH, "levels of nesting");
            limit(++operations, MAX_OPERATIONS, "operands");
            super.startPathExpr();
        }

        @Override
        public void endPathExpr() throws JaxenException {
            depth--;
            super.endPathExpr();
        }

        @Override
        public void startUnaryExpr() {
            limit(++operations, MAX_OPERATIONS, "operands");
            super.startUnaryExpr();
        }

        private void limit(int count, int most, String what) {
            if (count > most) {
                throw new JaxenRuntimeException("it has more than " + most + " " + what);
            }
        }

        @Override
        public void startNameStep(int axis, String prefix, String name) throws JaxenException {
            if (!prefix.isEmpty() && !prefixes.containsKey(prefix)) {
                throw new JaxenException("the prefix " + prefix + " is not declared");
            }
            super.startNameStep(axis, prefix, name);
        }

        @Override
        public void startFunction(String prefix, String name) throws JaxenException {
            try {
                FUNCTIONS.getFunction(prefix.isEmpty() ? null : prefix, prefix, name);
            } catch (UnresolvableException e) {
                throw new JaxenException(
                        "the function " + (prefix.isEmpty() ? "" : prefix + ":") + name + " is not supported");
            }
            super.startFunction(prefix, name);
        }

        @Override
        public void variableReference(String prefix, String name) throws JaxenException {
            throw new JaxenException("the variable $" + name + " is not supported");
        }
    }
}

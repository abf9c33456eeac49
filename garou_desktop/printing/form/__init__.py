"""The sheet as a PDF form. The pages are the plain ones, with a field over each dot, box and line."""

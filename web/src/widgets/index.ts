/** Defines every widget. */
import './scale/scale';
import './period/period';
import './nim-table/nim-table';
import './play/play';
import './graph/graph';
import './value/value';
import './homework/homework';

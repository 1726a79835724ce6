import { analyse } from "../language";

export default analyse("ru");
